// Markdown and HTML to plain text, with the little that Homebrewery and GM Binder add to them.
import MarkdownIt from 'markdown-it';
import { BLOCK_END, BOLD, cleaned, flat } from './clean.js';

const parser = new MarkdownIt({ html: true, maxNesting: 4 }).disable(['autolink', 'backticks']);

/** The parser's work on a line can grow faster than the line, so a long one goes in pieces. */
const PIECES = /.{1,2000}(?:\s|$)|.{1,2000}/gs;
const BREAKING_TAG = /^<\/?(?:p|br|div|li|tr|h\d|hr)\b/i;
const CELL_TAG = /^<\/t[dh]\b/i;
const BOLD_TAG = /^<(?:b|strong|h\d)\b/i;

function inlineText(markup: string): string {
  if (!/[*_<&[\\]/.test(markup)) return markup;
  const tokens = (markup.match(PIECES) ?? []).flatMap((piece) => parser.parseInline(piece, {})[0]?.children ?? []);
  const texts = tokens.map(({ type, content }) => {
    if (type === 'text') return content.replace(/\*+|(?<![a-z\d])_+|_(?![a-z\d])/gi, '');
    if (type === 'strong_open') return BOLD;
    if (type.endsWith('break')) return '\n';
    if (type !== 'html_inline') return '';
    if (BOLD_TAG.test(content)) return BOLD;
    return BREAKING_TAG.test(content) ? '\n' : CELL_TAG.test(content) ? '\t' : '';
  });
  return texts.join('');
}

/** A sentence or a few from a JSON file, on one line. */
export function plainSentences(markup: string): string {
  return flat(cleaned(inlineText(markup)));
}

/** Discord leaves a paste on one line. Each of these began a line of its own. */
function withLineBreaks(text: string): string {
  return text.includes('\n') ? text : text.replace(/ (?=>|#{1,6} |_{3}|\{\{|\}\}|- \*\*)|(?<=\|) (?=\|)/g, '\n');
}

/** Without what is neither markdown nor text: frames, page breaks, rules and spacers. */
function withoutLayout(line: string): string {
  return line
    .replace(/\{\{[^\s{}]*|\}\}|\{[\w-]{1,30}:[^{}]{0,200}\}|\\(?:page|column)\w*|`/g, ' ')
    .replace(/::+|(?<!\S):(?!\S)|_{3,}|:?-{3,}:?|:-+:?|-+:/g, ' ')
    .replace(/--(?=\d)/g, '-')
    .replaceAll('|', '\t')
    .replace(/^ {0,8}[-+*•] +(?=\S)/, '');
}

/** A bold name that opens a line is ended, whether or not its writer ended it. */
const BARE_BOLD = /^ ?(\*{2,3}[^*]{0,80}[^*_.:!\s])(\*{2,3}) (?=[*_]?[A-Z])/;

/** These only sort the figures under them. */
const PLAIN_HEADING =
  /^(?:Ability Scores|Abilities|Stat ?Block|Stat(?:istic)?s|Combat|Defen[sc]es?|Offen[sc]e|Attacks|Weapons)$/i;

/** Bold words follow a `BOLD`. A `BLOCK_END` follows a frame or a quote, and comes before each heading outside one. */
export function markdownText(markdown: string): string {
  const lines: string[] = [];
  /** The braces open since a monster's frame began. */
  let depth = 0;
  let wasFramed = false;
  let followsQuote = false;
  let isHidden = false;
  for (const line of withLineBreaks(markdown.trim()).split(/\r\n?|\n/)) {
    if (/^\s*(?:<style|```(?:css|metadata))/.test(line)) isHidden = true;
    else if (isHidden && line.startsWith('```')) isHidden = false;
    if (line.includes('</style>')) isHidden = false;
    if (isHidden || line.includes('</style>') || /^```\w*\s*$/.test(line)) continue;

    const [, quote = '', hashes = '', rest = ''] = /^ *(>[> ]*)?(#*)(.*)$/s.exec(line) ?? [];
    if (depth > 0 || rest.includes('{{monster')) depth += rest.split('{{').length - 1;
    followsQuote = quote !== '' || (followsQuote && rest.trim() !== '');
    const isFramed = depth > 0 || followsQuote;
    depth = Math.max(0, depth - (rest.split('}}').length - 1));

    const text = inlineText(withoutLayout(rest).replace(BARE_BOLD, '$1:$2 '));
    if (text.trim() === '') continue;
    if (hashes !== '' && PLAIN_HEADING.test(text.trim())) continue;
    const ends = !isFramed && (wasFramed || hashes !== '');
    lines.push(`${ends ? BLOCK_END : ''}${hashes ? BOLD : ''}${text}`);
    wasFramed = isFramed;
  }
  return lines.join('\n');
}
