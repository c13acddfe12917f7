// The part of saxen that is used here. The package has no types of its own.
declare module "saxen" {
  type Decode = (text: string) => string;

  export class Parser {
    on(event: "openTag", handle: (name: string, attributes: () => Record<string, string> | false) => void): this;
    on(event: "closeTag", handle: (name: string) => void): this;
    on(event: "cdata", handle: (text: string) => void): this;
    on(event: "text", handle: (text: string, decode: Decode) => void): this;
    on(event: "error", handle: (error: Error) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
