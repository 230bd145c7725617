export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : 'utf-8';
}

/** Windows-1252 from 0x80 to 0x9f. Some releases of Node decode that range as Latin-1. */
const WINDOWS_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** For formats that older programs still write in Windows-1252. */
export function decodeLegacyText(content: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(content), { fatal: true }).decode(content);
  } catch {
    const text = new TextDecoder('windows-1252').decode(content);
    return text.replace(/[\u0080-\u009f]/g, (letter) => WINDOWS_EXTRAS[letter.charCodeAt(0) - 0x80]);
  }
}

/** Text that stays text in HTML or SVG. */
export const escaped = (text: string) =>
  text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A spreadsheet would run this as a formula; with an apostrophe before it, it stays text. */
export const FORMULA = /^'*[=+\-@\t\r]/;
