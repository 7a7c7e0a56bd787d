// How course sites put a pupil's name into the names of the files and folders that they hand out.

export interface Pupil {
  name: string;
  /** Tells two pupils of one name apart. */
  id: string;
}

/** Each names the `pupil`, and the `rest` is the file's own name. It is empty for a folder. */
const patterns = [
  // Moodle: Ada Lovelace_1815_assignsubmission_file_MyRobot.java
  /^(?<pupil>.+)_(?<id>\d+)_assign(?:submission|feedback)_[a-z]+_?(?<rest>.*)$/,
  // Blackboard: Homework_alovelace_attempt_2025-01-31-09-30-00_MyRobot.java
  /^.+_(?<pupil>[^_]+)_attempt_\d{4}(?:-\d\d){5}_?(?<rest>.*)$/,
  // Brightspace: 1815-27 - Ada Lovelace - Jan 31, 2025 930 AM - MyRobot.java
  /^(?<id>\d+)-\d+ ?- (?<pupil>.+?) ?- [^-]*\d{4}[^-]*(?:- (?<rest>.*))?$/,
  // Canvas: lovelaceada_LATE_1815_5550123_MyRobot-1.java
  /^(?<pupil>[^_]+)(?:_LATE|_late)?_(?<id>\d+)_(?:\d{3,}|text|link)(?:_|(?=\.))(?<rest>.+)$/,
];

/** Nothing if no course site gave that name to a file or a folder. */
export function pupilIn(name: string): { pupil: Pupil; rest: string } | undefined {
  const groups = patterns.map((it) => it.exec(name.slice(0, 500))).find(Boolean)?.groups;
  if (!groups?.pupil) return undefined;
  const { pupil, id = '', rest = '' } = groups;
  return { pupil: { name: pupil, id: `${pupil} ${id}` }, rest };
}
