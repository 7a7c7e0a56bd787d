package tanklab.compiler.patches;

import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import tanklab.build.Patch;

/**
 * TeaVM leaves out the check wherever an index and its array's length are both constants, without
 * comparing them. So `a[5]` in a `new int[5]` would trap, and no `catch` would see it.
 */
@Patch("org.teavm.model.transformation.BoundCheckInsertion$InsertionVisitor")
abstract class BoundChecks {
  private boolean[] isConstant;
  private boolean[] isConstantSizedArray;
  private int[] constantValue;

  private native int index(Variable variable);

  private native void tryInsertBoundCheck(Variable index, Variable array, Instruction use);

  public void visit(GetElementInstruction use) { check(use.getIndex(), use.getArray(), use); }

  public void visit(PutElementInstruction use) { check(use.getIndex(), use.getArray(), use); }

  private void check(Variable index, Variable array, Instruction use) {
    if (isConstant[index(index)] && constantValue[index(index)] >= constantValue[index(array)]) {
      isConstantSizedArray[index(array)] = false;
    }
    tryInsertBoundCheck(index, array, use);
  }
}
