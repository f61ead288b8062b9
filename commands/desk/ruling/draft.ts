import { Failure } from "../../../base/failure.js";

/** A form closes when it is sent, so a refusal gives the judge's words back to be pasted. */
export async function keepingDraft<Result>(draft: string | undefined, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    if (!(thrown instanceof Failure) || !draft) throw thrown;
    throw new Failure(thrown.code, `${thrown.message}\n\nWhat you wrote was not saved:\n${draft}`, { cause: thrown });
  }
}
