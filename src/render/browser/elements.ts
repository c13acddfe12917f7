export const byId = (id: string): HTMLElement | null => document.getElementById(id);

/** The value of a box or menu, or nothing on a page that lacks it. */
export const chosen = (id: string): string => (byId(id) as HTMLInputElement | null)?.value ?? "";

export function setText(id: string, text: string): void {
  byId(id)?.replaceChildren(text);
}
