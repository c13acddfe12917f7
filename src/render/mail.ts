import { fileStems } from "./file-stems.ts";
import { plain } from "./terminal.ts";

/** A message in plain text, to one person. Its addresses have been through `mailAddress`. */
export interface Mail {
  from: string;
  to: { address: string; name: string | null };
  language: string;
  subject: string;
  lines: string[];
  attachments?: { filename: string; content: string | Uint8Array }[];
}

async function mailBytes({ from, to, language, subject, lines, attachments = [] }: Mail): Promise<Uint8Array> {
  const { default: MailComposer } = await import("nodemailer/lib/mail-composer");
  const composer = new MailComposer({
    from: { name: "", address: from },
    to: { name: plain(to.name ?? ""), address: to.address },
    subject: plain(subject),
    text: `${lines.map(plain).join("\n")}\n`,
    attachments: attachments.map(({ filename, content }) => ({ filename, content: Buffer.from(content) })),
    // Auto-Submitted keeps out-of-office replies away.
    headers: { "Content-Language": language, "Auto-Submitted": "auto-generated" },
    newline: "windows",
    xMailer: false,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return composer.compile().build();
}

/** Each message as a standard mail file in `folder`, called after its recipient. */
export function mailFiles(folder: string, mails: Mail[]): Promise<[string, Uint8Array][]> {
  const names = fileStems(
    folder,
    mails.map(({ to }) => to.address),
  );
  return Promise.all(mails.map(async (mail, index) => [`${names[index]}.eml`, await mailBytes(mail)]));
}
