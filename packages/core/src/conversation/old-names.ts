import { checkOptions, type HostOptions, parseSettings } from "../run/check-options.ts";

export const checkAdapterOptions = <Options extends object>(options: Options, own?: HostOptions["own"]): Options =>
  checkOptions(options, { own });

export const parseAdapterOptions = <Own extends object = object>(
  input: unknown,
  source?: string,
  own?: HostOptions["own"],
) => parseSettings<Own>(input, source, { own });
