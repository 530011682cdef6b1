import { excerpt } from "@unloop/core/display";

const NAME_CHARS = 80;

/** The name of a project, a model or a tool, which a transcript can make as long as it likes. */
export function shortName(name: string): string {
  return excerpt(name, NAME_CHARS);
}

/** Names each folder by as much of the end of its path as tells it from the others: `shop/api` and `blog/api`. */
export function projectNames(folders: string[]): Map<string, string> {
  const endings = new Map([...new Set(folders)].map((folder) => [folder, endingsOf(folder)]));
  // By whole path, so that one folder with two kinds of slash is one project.
  const pathsByEnding = new Map<string, Set<string | undefined>>();
  for (const own of endings.values()) {
    for (const ending of own) pathsByEnding.set(ending, (pathsByEnding.get(ending) ?? new Set()).add(own.at(-1)));
  }
  const isUnique = (ending: string): boolean => pathsByEnding.get(ending)?.size === 1;
  return new Map([...endings].map(([folder, own]) => [folder, own.find(isUnique) ?? own.at(-1) ?? folder]));
}

/** No real path is deeper. */
const MAX_DEPTH = 32;

/** For `/shop/api`, these are `api` and `shop/api`. */
function endingsOf(folder: string): string[] {
  const names = folder.split(/[/\\]/).filter(Boolean).slice(-MAX_DEPTH).map(shortName);
  return names.map((_, index) => names.slice(-index - 1).join("/"));
}

/** Returns a function that spells each name as it was first met, since one host's `bash` is another's `Bash`. */
export function firstSpellings(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    const spelling = spellings.get(name.toLowerCase()) ?? name;
    spellings.set(name.toLowerCase(), spelling);
    return spelling;
  };
}

/** Returns a function that gives an id as it is the first time, and as `id~2`, `id~3` and so on after that. */
export function uniqueKeys(): (id: string) => string {
  const taken = new Set<string>();
  return (id) => {
    let key = id;
    for (let copy = 2; taken.has(key); copy++) key = `${id}~${copy}`;
    taken.add(key);
    return key;
  };
}
