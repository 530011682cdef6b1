export const K: Record<string, number> & Record<"x", number> = ((globalThis as any).K ??= {});
export const k = (name: string, value: number): number => K[name] ?? value;
