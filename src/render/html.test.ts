import { attributes, html } from "./html.ts";

test("a template's indentation is left out, and a value's line breaks are kept", () => {
  const made = html`
    <p>
      <b>a</b> ${"one\n  <two>"}
    </p>`;
  expect(made.text).toBe("<p><b>a</b> one\n  &lt;two&gt;</p>");
});

test("attributes are escaped, bare when true, and left out when false or undefined", () => {
  const all = attributes({ title: '"x"', value: 0, open: true, hidden: false, id: undefined });
  expect(html`<a${all}>`.text).toBe('<a title="&quot;x&quot;" value="0" open>');
});
