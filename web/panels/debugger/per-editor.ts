import type { RobotEditor } from '../write/robot-editor.ts';

/** For something that each editor has one of. It is made when it is first asked for. */
export function perEditor<Value>(make: () => Value): (editor: RobotEditor) => Value {
  const made = new WeakMap<RobotEditor, Value>();
  return (editor) => {
    if (!made.has(editor)) made.set(editor, make());
    return made.get(editor) as Value;
  };
}
