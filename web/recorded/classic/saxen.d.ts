// The part of saxen that we use. It comes without types.
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, read: () => Record<string, string>) => void,
    ): this;
    on(event: 'closeTag', listener: (name: string) => void): this;
    on(event: 'error' | 'warn', listener: (error: Error) => void): this;
    write(text: string): this;
  }
  export function decode(text: string): string;
}
