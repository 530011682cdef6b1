import { listedName } from "./scan/prices.ts";
import type { ScannedFinding, ScannedRun, ScannedStep } from "./scan/scanned-run.ts";

/** The hosts' own tools. Any other name may tell of a private service, or be something that a model made up. */
const PUBLIC_TOOLS = new Set(
  `agent apply_patch bash create edit editor exec exec_command execute_command find glob grep grep_search list_directory
   list_files ls multiedit powershell read read_file read_files replace replace_in_file run_commands run_shell_command
   search_files shell shell_command subagent task todowrite update_plan view wait webfetch websearch write write_file
   write_stdin write_to_file`.split(/\s+/),
);

/**
 * Returns a function that leaves in a run only its shape and its figures. Private names become "project 1", "tool 2"
 * and so on. Fields are copied one by one, so that a field that is added later stays out until it is named here.
 */
export function createRedactor(): (run: ScannedRun) => ScannedRun {
  const [projectAlias, otherTool, otherModel] = [numbering("project"), numbering("tool"), numbering("model")];
  const toolAlias = (tool: string): string => (PUBLIC_TOOLS.has(tool.toLowerCase()) ? tool : otherTool(tool));
  const modelAliases = new Map<string, string>();
  let runs = 0;

  function modelAlias(model: string): string {
    const alias = modelAliases.get(model) ?? listedName(model) ?? otherModel(model);
    modelAliases.set(model, alias);
    return alias;
  }

  function redactFinding(finding: ScannedFinding): ScannedFinding {
    const { signal, action, certainty, count, step, tools, reason, why, sinceStep } = finding;
    return { signal, action, certainty, count, step, reason, why, sinceStep, tools: tools.map(toolAlias) };
  }

  function redactStep(step: ScannedStep): ScannedStep {
    const { number, novelty, reason, sameAsStep, time, tokens, cost, costIsEstimate, preventedBy, recordedReminder } =
      step;
    return {
      ...{ number, novelty, reason, sameAsStep, time, tokens, cost, costIsEstimate, preventedBy, recordedReminder },
      model: step.model && modelAlias(step.model),
      tool: step.tool && toolAlias(step.tool),
      findings: step.findings?.map(redactFinding),
    };
  }

  return ({ format, project, savedAt, steps, loops, copiedSteps, unread }) => ({
    id: String(++runs),
    file: "",
    format,
    project: project && projectAlias(project),
    savedAt,
    steps: steps.map(redactStep),
    otherCharges: [],
    loops: loops.map(({ from, to, finding }) => ({ from, to, finding: redactFinding(finding) })),
    copiedSteps,
    unread,
  });
}

function numbering(noun: string): (name: string) => string {
  const aliases = new Map<string, string>();
  return (name) => {
    const alias = aliases.get(name) ?? `${noun} ${aliases.size + 1}`;
    aliases.set(name, alias);
    return alias;
  };
}
