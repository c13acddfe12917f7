/** One address and no more: a comma, bracket or line break could add a recipient, and a bar or slash a program or file. */
const ADDRESS = /^[\p{L}\p{N}_][\p{L}\p{N}_.+'&=-]*@[\p{L}\p{N}][\p{L}\p{N}.-]*$/u;

/** The address in lower case, or null if mail cannot safely be sent to it. */
export function mailAddress(text: string | null): string | null {
  const address = text?.trim().toLowerCase() ?? "";
  return ADDRESS.test(address) ? address : null;
}
