export const id = 8653;
export const ids = [8653];
export const modules = {

/***/ 8113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ whyUnencodable),
/* harmony export */   JG: () => (/* binding */ decodeFile),
/* harmony export */   Kf: () => (/* binding */ MAX_REPLY_BYTES),
/* harmony export */   T: () => (/* binding */ decodeAny),
/* harmony export */   Vi: () => (/* binding */ addedBeyondAscii),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   rN: () => (/* binding */ encodeFile),
/* harmony export */   yb: () => (/* binding */ codePoint)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_REPLY_BYTES = 8 * 1024 * 1024;
const NOT_ASCII = /[^\0-\x7f]+/g;
/** The characters that Windows-1252 has for the bytes from 0x80 to 0x9f. It agrees with Latin-1 on all others. */
const FROM_0X80 = fromLegacy(Uint8Array.from({ length: 32 }, (_, at) => 0x80 + at));
/** Reads bytes as text that `encodeFile` turns back into the same bytes. Binary content gives nothing. */
function decodeFile(bytes) {
    const buffer = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const encoding = detectEncoding(buffer);
    const text = encoding === 'latin1'
        ? fromLegacy(buffer)
        : encoding === 'utf16be'
            ? node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(buffer).swap16().toString('utf16le')
            : buffer.toString(encoding);
    return text.includes('\0') ? undefined : { text, encoding };
}
/** The same, but binary content is given too, with one character for each byte. */
function decodeAny(bytes) {
    return decodeFile(bytes) ?? { text: bytes.toString('latin1'), encoding: 'latin1' };
}
function encodeFile({ text, encoding }) {
    if (encoding === 'latin1') {
        const byteOf = (character) => String.fromCharCode(0x80 + FROM_0X80.indexOf(character));
        return node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(text.replace(new RegExp(`[${FROM_0X80}]`, 'g'), byteOf), 'latin1');
    }
    return encoding === 'utf16be' ? node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(text, 'utf16le').swap16() : node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(text, encoding);
}
/** Why an edited file cannot be written, as words that follow its path. `savedAs` is the encoding of the edit. */
function whyUnencodable(before, { text, encoding }, savedAs) {
    const invalid = (encoding === 'utf8' ? /[\0\p{Surrogate}]/u : /\0/).exec(text)?.[0];
    if (invalid)
        return `is text, which cannot hold ${codePoint(invalid)}. Write that character another way`;
    // A legacy patch of a legacy file brings its own bytes, and they are written as they came.
    if ((encoding === 'latin1') === (savedAs === 'latin1'))
        return undefined;
    const added = addedBeyondAscii(before, text);
    if (encoding === 'latin1') {
        return (added[0] &&
            `is neither UTF-8 nor UTF-16, so its bytes for ${codePoint(added[0])} are unknown. Write that character as an escape, or convert the file to UTF-8`);
    }
    const undefinedByte = added.some(run => /[\x80-\x9f]/.test(run));
    return undefinedByte ? 'would get text that is neither UTF-8 nor Windows-1252. Save the edit in UTF-8' : undefined;
}
/** The runs of characters beyond ASCII that a text has more often than it had. */
function addedBeyondAscii(before, after) {
    const left = new Map();
    for (const [run] of before.matchAll(NOT_ASCII))
        left.set(run, (left.get(run) ?? 0) + 1);
    return (after.match(NOT_ASCII) ?? []).filter(run => left.set(run, (left.get(run) ?? 0) - 1).get(run) < 0);
}
function codePoint(text) {
    return `U+${text.codePointAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}
function fromLegacy(bytes) {
    // Without `stream`, some versions of Node decode Windows-1252 as Latin-1, which lacks its quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
function detectEncoding(buffer) {
    if (buffer.length % 2 === 0) {
        if (buffer[0] === 0xff && buffer[1] === 0xfe)
            return 'utf16le';
        if (buffer[0] === 0xfe && buffer[1] === 0xff)
            return 'utf16be';
    }
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(buffer) ? 'utf8' : 'latin1';
}


/***/ }),

/***/ 5995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ formatPatch),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   Y2: () => (/* binding */ formatHunk)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5734);

/** A hunk with its `@@` line, and no final newline. */
function formatHunk(hunk) {
    const range = (start, count) => (count === 1 ? `${start}` : `${start},${count}`);
    const header = `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`;
    return [header, ...hunk.lines].join('\n');
}
/** A patch in git's format. */
function formatPatch(diffs) {
    return diffs.map(diff => `${[...gitHeader(diff), ...textBody(diff)].join('\n')}\n`).join('');
}
function describeFailure({ path, reason, hunk, nearest }) {
    const parts = [path === '' ? reason : `${path}: ${reason}`];
    if (hunk)
        parts.push(`The hunk:\n${hunk}`);
    if (nearest)
        parts.push(`The nearest lines of the file:\n${nearest}`);
    return parts.join('\n');
}
function gitHeader({ path, oldPath, kind, before, after }) {
    const mode = (file) => (file.submodule ? '160000' : file.executable ? '100755' : '100644');
    const lines = [`diff --git ${(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .quotePath */ .WG)(`a/${oldPath}`)} ${(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .quotePath */ .WG)(`b/${path}`)}`];
    if (!before && after)
        lines.push(`new file mode ${mode(after)}`);
    if (before && !after)
        lines.push(`deleted file mode ${mode(before)}`);
    if (before && after && before.executable !== after.executable) {
        lines.push(`old mode ${mode(before)}`, `new mode ${mode(after)}`);
    }
    if (kind === 'renamed')
        lines.push(`rename from ${(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .quotePath */ .WG)(oldPath)}`, `rename to ${(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .quotePath */ .WG)(path)}`);
    return lines;
}
function textBody({ path, oldPath, before, after, hunks }) {
    if (hunks.length === 0)
        return [];
    // The tab tells a reader where a name with spaces ends.
    const name = (text) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .quotePath */ .WG)(text) + (text.includes(' ') ? '\t' : '');
    return [
        `--- ${before ? name(`a/${oldPath}`) : '/dev/null'}`,
        `+++ ${after ? name(`b/${path}`) : '/dev/null'}`,
        ...hunks.map(formatHunk),
    ];
}


/***/ }),

/***/ 8653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gZ: () => (/* reexport */ patch_encoding/* MAX_FILE_BYTES */.gZ),
  Vi: () => (/* reexport */ patch_encoding/* addedBeyondAscii */.Vi),
  Hj: () => (/* reexport */ applyReply),
  kg: () => (/* reexport */ combine_combine),
  Zz: () => (/* reexport */ compose),
  ey: () => (/* reexport */ containsEdit),
  T: () => (/* reexport */ patch_encoding/* decodeAny */.T),
  JG: () => (/* reexport */ patch_encoding/* decodeFile */.JG),
  Ic: () => (/* reexport */ format/* describeFailure */.Ic),
  pm: () => (/* reexport */ diffFiles),
  t2: () => (/* reexport */ doubtfulToken),
  rN: () => (/* reexport */ patch_encoding/* encodeFile */.rN),
  Zv: () => (/* reexport */ paths/* foldersAbove */.Zv),
  Y2: () => (/* reexport */ format/* formatHunk */.Y2),
  Gu: () => (/* reexport */ format/* formatPatch */.Gu),
  fG: () => (/* reexport */ isSameEdit),
  Dl: () => (/* reexport */ isSameFile),
  Dx: () => (/* reexport */ replacements_linesOf),
  _k: () => (/* reexport */ mapConcurrent),
  memorySource: () => (/* reexport */ memorySource),
  Bq: () => (/* reexport */ mergeTexts),
  Fd: () => (/* reexport */ paths/* normalizePath */.Fd),
  EF: () => (/* reexport */ overlap),
  WG: () => (/* reexport */ paths/* quotePath */.WG),
  P1: () => (/* reexport */ replacementsOf),
  TY: () => (/* reexport */ reversed),
  uz: () => (/* reexport */ splitLines),
  xB: () => (/* reexport */ stripReasoning),
  Pf: () => (/* reexport */ paths/* unquotePath */.Pf),
  Kc: () => (/* reexport */ paths/* unsafePath */.Kc)
});

// UNUSED EXPORTS: MAX_REPLY_BYTES

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
;// CONCATENATED MODULE: ./src/patch/line-diff.ts

// The shortest diff costs the square of its length. Limits on length, not on time, keep the result repeatable.
const LONGEST_SEARCH = 600;
const LONGEST_SEARCH_IN_GAP = 150;
/** Splits after each line feed, so that joining the lines gives the text back. */
function splitLines(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
/** The edits between two lists of lines, in order. A large rewrite is first cut at the lines that both hold once. */
function lineEdits(before, after) {
    const whole = trim(before, after, { start: 0, end: before.length, newStart: 0, newEnd: after.length });
    return (shortest(before, after, whole, LONGEST_SEARCH) ??
        gapsBetweenUniqueLines(before, after, whole)
            .map(gap => trim(before, after, gap))
            .flatMap(gap => shortest(before, after, gap, LONGEST_SEARCH_IN_GAP) ?? [gap]));
}
function trim(before, after, range) {
    let { start, end, newStart, newEnd } = range;
    for (; start < end && newStart < newEnd && before[start] === after[newStart]; start++)
        newStart++;
    for (; start < end && newStart < newEnd && before[end - 1] === after[newEnd - 1]; end--)
        newEnd--;
    return { start, end, newStart, newEnd };
}
function shortest(before, after, range, maxEditLength) {
    if (range.start === range.end)
        return range.newStart === range.newEnd ? [] : [range];
    if (range.newStart === range.newEnd)
        return [range];
    const parts = (0,array/* diffArrays */.E)(before.slice(range.start, range.end), after.slice(range.newStart, range.newEnd), {
        maxEditLength,
    });
    if (!parts)
        return undefined;
    const edits = [];
    let { start, newStart } = range;
    for (const { added, removed, count } of parts) {
        const end = added ? start : start + count;
        const newEnd = removed ? newStart : newStart + count;
        if (added || removed) {
            const last = edits.at(-1);
            if (last?.end === start && last.newEnd === newStart)
                Object.assign(last, { end, newEnd });
            else
                edits.push({ start, end, newStart, newEnd });
        }
        start = end;
        newStart = newEnd;
    }
    return edits;
}
function gapsBetweenUniqueLines(before, after, range) {
    const inAfter = uniqueLines(after, range.newStart, range.newEnd);
    // Patience sorting: tails[n] ends the best rising chain of n + 1 anchors.
    const tails = [];
    for (const [line, old] of uniqueLines(before, range.start, range.end)) {
        const position = inAfter.get(line);
        if (position === undefined)
            continue;
        const length = firstIndex(tails, tail => tail.new > position);
        tails[length] = { old, new: position, previous: tails[length - 1] };
    }
    const gaps = [];
    let { end, newEnd } = range;
    for (let anchor = tails.at(-1); anchor; anchor = anchor.previous) {
        gaps.push({ start: anchor.old + 1, end, newStart: anchor.new + 1, newEnd });
        end = anchor.old;
        newEnd = anchor.new;
    }
    gaps.push({ ...range, end, newEnd });
    return gaps.reverse();
}
function uniqueLines(lines, start, end) {
    const positions = new Map();
    lines.slice(start, end).forEach((line, offset) => positions.set(line, positions.has(line) ? -1 : start + offset));
    for (const [line, position] of positions)
        if (position < 0)
            positions.delete(line);
    return positions;
}
/** Binary search: the first index that passes a test which, once passed, passes to the end of the list. */
function firstIndex(items, passes) {
    let low = 0;
    let high = items.length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (passes(items[middle]))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

;// CONCATENATED MODULE: ./src/patch/read/edits.ts
const DIVIDER = /^={7}\s*$/;
/** The lines of a SEARCH/REPLACE body that may be its divider. */
function dividers(block) {
    const matching = (pattern) => block.flatMap((line, index) => (pattern.test(line) ? [index] : []));
    const usual = matching(DIVIDER);
    return usual.length > 0 ? usual : matching(/^\s*={5,9}\s*$/);
}
const isChange = (line) => line.sign !== ' ';
const isBlank = (line) => line.text.trim() === '';
const oldSide = (lines) => lines.filter(line => line.sign !== '+');
const newSide = (lines) => lines.filter(line => line.sign !== '-');
const signed = (lines, sign) => lines.filter(line => line.sign === sign);
function changesNothing(lines) {
    const before = oldSide(lines);
    const after = newSide(lines);
    const same = (a, b) => a.text === b.text && !a.carriageReturn === !b.carriageReturn && !a.unterminated === !b.unterminated;
    return before.length === after.length && before.every((line, index) => same(line, after[index]));
}

;// CONCATENATED MODULE: ./src/patch/place/text.ts
const PLAIN_FORMS = new Map(Object.entries({ "'": '‘’‚‛′', '"': '“”„‟″', '-': '‐‑‒–—―−', '...': '…' }).flatMap(([plain, forms]) => [...forms].map(form => [form, plain])));
const TYPOGRAPHIC = new RegExp(`[${[...PLAIN_FORMS.keys()].join('')}]`, 'g');
const COMMON_WORDS = new Set(`else try finally except catch pass break continue return raise end fi done do then default self this
   none null nil true false err ok property staticmethod classmethod override public private`.split(/\s+/));
// Lines are compared by 53-bit hashes, so that a large file is searched without a string for each line.
const combine = (low, high) => (low >>> 0) + ((high >>> 12) + 1) * 2 ** 32;
const mixLow = (hash, code) => Math.imul(hash ^ code, 0x01000193) ^ (hash >>> 15);
const mixHigh = (hash, code) => Math.imul(hash + code, 0x9e3779b1) ^ (hash >>> 13);
function exactKey(text, from = 0, to = text.length) {
    let low = 0x1505;
    let high = 0x5bd1e995;
    for (let at = from; at < to; at++) {
        low = mixLow(low, text.charCodeAt(at));
        high = mixHigh(high, text.charCodeAt(at));
    }
    return combine(low, high);
}
/** Equal for lines that differ only in spacing or typographic punctuation, and 0 for a blank line. */
function looseKey(text, from = 0, to = text.length, plain = false) {
    let low = 0x1505;
    let high = 0x5bd1e995;
    let previous = -1;
    let spaced = false;
    for (let at = from; at < to; at++) {
        const code = text.charCodeAt(at);
        if (code > 0x7f && !plain) {
            const line = text.slice(from, to).replace(TYPOGRAPHIC, form => PLAIN_FORMS.get(form));
            const spaces = line.replace(/\s/g, ' ');
            return looseKey(spaces, 0, spaces.length, true);
        }
        if (code === 32 || (code >= 9 && code <= 13)) {
            spaced = true;
            continue;
        }
        // Only between two words does a space mean something.
        const unit = spaced && isWordCode(code) && isWordCode(previous) ? code + 0x10000 : code;
        low = mixLow(low, unit);
        high = mixHigh(high, unit);
        previous = code;
        spaced = false;
    }
    return previous < 0 ? 0 : combine(low, high);
}
function isWordCode(code) {
    const letter = code | 32;
    return (letter >= 97 && letter <= 122) || (code >= 48 && code <= 57) || code === 95 || code > 0x7f;
}
function indentOf(text) {
    return /^[ \t]*/.exec(text)[0];
}
function depthOf(text) {
    return indentOf(text).length;
}
function words(text) {
    return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}
/** How much a match of this line says about a place: 1, or less for a line that any function might hold. */
function weightOf(text) {
    const start = text.trim().slice(0, 200);
    if (!/\w\.\w/.test(start) && words(start.toLowerCase()).every(word => COMMON_WORDS.has(word)))
        return 0.25;
    return /^return \w+;?$/.test(start) ? 0.5 : 1;
}
/** The share of pairs of characters that two texts have in common, from 0 to 1, ignoring spacing and letter case. */
function similarity(a, b) {
    const [left, right] = [a, b].map(text => text.slice(0, 2000).replace(/\s+/g, '').toLowerCase());
    if (left === right)
        return 1;
    const pairs = new Map();
    for (let at = 1; at < left.length; at++) {
        const pair = left.slice(at - 1, at + 1);
        pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
    }
    let shared = 0;
    for (let at = 1; at < right.length; at++) {
        const pair = right.slice(at - 1, at + 1);
        const count = pairs.get(pair) ?? 0;
        if (count > 0)
            shared++;
        pairs.set(pair, count - 1);
    }
    return (2 * shared) / Math.max(1, left.length + right.length - 2);
}
/** From this similarity on, one line is taken for a misquote of another. */
const MISQUOTE = 0.6;

;// CONCATENATED MODULE: ./src/patch/place/nearest.ts


const MOST_SHOWN = 24;
const LONGEST_LINE = 200;
/** Slides a window over the file and sums the words of the old side that it holds, counting rare words for more. */
function mostAlike(document, lines) {
    document.effort.spend(document.text.length);
    const quoted = oldSide(lines);
    const ids = new Map([...new Set(quoted.flatMap(line => words(line.text)))].map((word, id) => [word, id]));
    const frequency = new Int32Array(ids.size);
    // The known words of line n are found[ends[n]] to found[ends[n + 1]].
    const found = [];
    const ends = new Int32Array(document.length + 1);
    for (let at = 0; at < document.length; at++) {
        for (const word of words(document.line(at))) {
            const id = ids.get(word);
            if (id === undefined)
                continue;
            found.push(id);
            frequency[id]++;
        }
        ends[at + 1] = found.length;
    }
    const size = quoted.length + 2;
    const inWindow = new Int32Array(ids.size);
    const scores = new Int32Array(document.length);
    let score = 0;
    const count = (line, change) => {
        for (let at = ends[line]; at < ends[line + 1]; at++) {
            const id = found[at];
            inWindow[id] += change;
            if (inWindow[id] === (change === 1 ? 1 : 0))
                score += change * Math.ceil(1000 / Math.sqrt(frequency[id]));
        }
    };
    let best = 0;
    for (let at = 0; at < document.length; at++) {
        count(at, 1);
        if (at >= size)
            count(at - size, -1);
        scores[at] = score;
        if (score > scores[best])
            best = at;
    }
    if (!scores[best])
        return undefined;
    const twin = scores.findIndex((other, at) => other === scores[best] && at > best + size);
    const start = Math.max(0, best + 1 - size);
    return { start, end: Math.min(document.length, best + 3), twin: twin < 0 ? undefined : twin + 1 - size };
}
/** Numbered lines of the file around the places given, or else those that come closest to the hunk. */
function nearestLines(document, lines, places) {
    const alike = places ? undefined : (mostAlike(document, lines) ?? { start: 0, end: 5 });
    const size = Math.min(oldSide(lines).length + 1, 8);
    const ranges = alike ? [alike] : places.slice(0, 3).map(place => ({ start: place - 2, end: place + size }));
    const shown = new Set();
    for (const { start, end } of ranges) {
        for (let at = Math.max(0, start); at < Math.min(end, start + MOST_SHOWN, document.length); at++)
            shown.add(at);
    }
    const numbered = [...shown].map(at => {
        const gap = shown.has(at - 1) || at === Math.min(...shown) ? '' : '...\n';
        return `${gap}${at + 1}: ${document.line(at).slice(0, LONGEST_LINE)}`;
    });
    return numbered.join('\n') || undefined;
}

;// CONCATENATED MODULE: ./src/patch/place/outcome.ts

const TOO_LITTLE_CONTEXT = 'has too little real context to show where it belongs';
const refused = (outcome) => 'refusal' in outcome;
const missing = (reason, places) => ({ refusal: 'missing', reason, places });
const unusable = (reason) => ({ refusal: 'unusable', reason });
function ambiguous(lines) {
    const places = [...new Set(lines.slice(0, 5))].sort((a, b) => a - b);
    const list = places.map(line => line + 1).join(', ') + (lines.length > 5 ? ' and more' : '');
    return {
        refusal: 'ambiguous',
        reason: `fits in more than one place (lines ${list}). Add context that only one of them has`,
        places,
    };
}
const solid = (lines) => lines.filter(line => line.key !== 0);
const keysOf = (lines) => solid(lines).map(line => line.key);
const isTelling = (lines) => lines.some(line => line.key !== 0 && weightOf(line.text) >= 0.5);

;// CONCATENATED MODULE: ./src/patch/place/placeholder.ts

const COMMENT = /^(?:\{?\/\*+|\/\/+|#+|--|<!--|;+|%+|\*|"""|''')\s*(.*?)(?:\*\/\}?|-->|"""|''')?$/;
const ELLIPSIS = /^[[(<]?(\.{3,}|…)|(\.{3,}|…)[\])>]?$/;
const CODE = '(code|file|function|method|class|implementation|logic|content|body|module|import|test|line|field|case|definition|propert(y|ie)|config(uration)?|setting|handler|route|component|style|section|loop|script)s?';
const SAME = '(unchanged|untouched|unmodified|the same|as[- ]is|as before|as above)';
const STANDS_FOR_CODE = new RegExp([
    `^(the )?(rest|remainder) of (\\w+ ){0,3}${CODE}( (\\w+ )?(${SAME}|here|follows|continues|omitted))?$`,
    `^(keep |your |the |all )*(existing|previous|original|remaining|other|unchanged|same) (\\w+ ){0,2}${CODE}( (\\w+ )?(${SAME}|here|omitted))?$`,
    `^(the )?(rest|remainder|everything else|${CODE})( of( \\w+){1,3})? (\\w+ )?(${SAME}|omitted|elided)$`,
    `^(${SAME}|same as (before|above|original)|no changes?( (here|below|above|needed))?)$`,
    'for brevity$',
].join('|'));
const HINTS_AT_CODE = new RegExp(`\\b(rest|existing|previous|original|remaining|other|same|more|omitted|etc|${SAME}|${CODE})\\b`);
/** An added line that stands for code which the hunk removes. */
function placeholderIn(lines) {
    const texts = (sign) => signed(lines, sign).map(line => line.text.trim());
    const [added, removed] = [texts('+'), texts('-')];
    const [kept, known] = [new Set(added), new Set(removed)];
    const lost = removed.filter(text => text !== '' && !kept.has(text) && !/^(\/\/|# |\/\*)/.test(text)).length;
    if (lost === 0)
        return undefined;
    const shrinks = removed.length - added.length;
    return added.find(text => text.length < 200 && !known.has(text) && isPlaceholder(text, shrinks));
}
function isPlaceholder(text, shrinks) {
    const comment = COMMENT.exec(text)?.[1]?.trim();
    const body = comment ?? text;
    const elided = ELLIPSIS.test(body);
    if (comment === undefined && !/^(\[.*\]|\(?(\.{3}|…)( .*)?)$/.test(text))
        return false;
    const phrase = body
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_-]+/gu, ' ')
        .trim();
    // Alone, an ellipsis is a statement in Python, so it counts only where it takes the place of several lines.
    if (phrase === '')
        return elided && shrinks >= (comment === undefined ? 2 : 0);
    if (STANDS_FOR_CODE.test(phrase))
        return elided || shrinks >= 0 || /^(the )?rest |unchanged|existing code/.test(phrase);
    return /^[[(]?(\.{3}|…)/.test(body) ? HINTS_AT_CODE.test(phrase) : elided && shrinks > 0 && HINTS_AT_CODE.test(phrase);
}

;// CONCATENATED MODULE: ./src/patch/read/reply.ts
const FENCE = /^\s*(`{3,}|~{3,})/;
const WRAPPER_TAG = /^\s*(<\/?(diff|patch|change|changes|edit|answer|solution|output)(\s[^<>]*)?>|\]\]>)/i;
const HUNK_HEADER = /^@@+(\s|$|-\d|\.\.)/;
const SEARCH = /^(\s*)(?:<{5,9}|-{7}) ?(?:SEARCH|ORIGINAL)\b>?(.*)$/;
const REPLACE = /^\s*(?:>{5,9}|\+{7}) ?(?:REPLACE|UPDATED)\b/;
const ENVELOPE = /^\*\*\* (Begin Patch|End Patch|End of File|(?:Add|Update|Delete) File:|Move to:)(.*)$/;
const STARTS_EDIT = /^(diff --git |--- |\*\*\* Begin Patch|@@ |<{7} SEARCH)/;
const OPENING_TAGS = /^\s*(?:<[a-z]+(?:\s[^<>]*)?>\s*|<!\[CDATA\[\s*){1,4}/i;
/** A cursor over the lines of a reply. */
class ReplyLines {
    index = 0;
    lines;
    constructor(text) {
        this.lines = text.replace(/^\ufeff/, '').split('\n');
        if (this.lines.at(-1) === '')
            this.lines.pop();
    }
    /** The line at an offset from the cursor, without its carriage return. */
    peek(offset = 0) {
        const line = this.lines[this.index + offset];
        return line?.endsWith('\r') ? line.slice(0, -1) : line;
    }
    hasCarriageReturn(offset = 0) {
        return this.lines[this.index + offset]?.endsWith('\r') ?? false;
    }
    /** The text from an earlier position up to the cursor. */
    since(index) {
        return this.lines.slice(index, this.index).join('\n').trimEnd();
    }
    /** Frees an edit that starts at the cursor from the tags on its first and last lines, and from a common indent. */
    unwrap() {
        const line = this.lines[this.index];
        const tags = OPENING_TAGS.exec(line)?.[0];
        if (tags && STARTS_EDIT.test(line.slice(tags.length)))
            this.lines[this.index] = line.slice(tags.length);
        const name = tags && /<(diff|patch)\b/.exec(tags)?.[1];
        if (name && (this.lines[this.index] !== line || line.length === tags.length))
            this.detachClosingTag(name);
        const indent = /^[ \t]+(?=diff --git |--- \S|\*\*\* Begin Patch)/.exec(line)?.[0];
        if (indent)
            this.outdent(indent);
    }
    detachClosingTag(name) {
        const closing = new RegExp(`(\\]\\]>)?</${name}>(</change>)?\\r?$`);
        let last = -1;
        for (let at = this.index; at < this.lines.length; at++) {
            const line = this.lines[at];
            if (line.startsWith(`</${name}>`) || line.startsWith(']]>'))
                return;
            if (at > this.index && OPENING_TAGS.exec(line)?.[0].includes(`<${name}`))
                break;
            if (closing.test(line))
                last = at;
        }
        if (last < 0)
            return;
        const rest = this.lines[last].replace(closing, '');
        if (rest.trim() === '')
            this.lines[last] = `</${name}>`;
        else
            this.lines.splice(last, 1, rest, `</${name}>`);
    }
    outdent(indent) {
        this.lines[this.index] = this.lines[this.index].slice(indent.length);
        if (!this.peek(1)?.startsWith(indent))
            return;
        for (let at = this.index + 1; at < this.lines.length; at++) {
            const line = this.lines[at];
            if (line.startsWith(indent))
                this.lines[at] = line.slice(indent.length);
            else if (line.trim() === '')
                this.lines[at] = '';
            else
                return;
        }
    }
}

;// CONCATENATED MODULE: ./src/patch/place/debris.ts
// What editors, terminals and web pages leave in an edit. Each may be content too, and only the file can tell.


/** An HTML entity, even one that was escaped twice, a JSON escape, or a terminal's code. */
// eslint-disable-next-line no-control-regex
const ESCAPE = /&(?:amp;){0,3}#?\w{1,32};|\\u[0-9a-f]{4}|\x1b\[[0-?]{0,32}[@-~]/gi;
const PLACE_MARKER = /^[ \t]*:\w{0,10}line\w{0,10}: ?\d/m;
/** Lines that belong to some editor's form of a block. Prose may well start with one, and code does not. */
const BLOCK_MARKERS = [
    /^-{7}[ \t\r]*$/m,
    /^[ \t]*(```|~~~)/m,
    /^@@ /m,
    /^[<>=+-]{5,9} ?(REPLACE|SEARCH|UPDATED)\b/m,
    /^\*\*\* (Begin Patch|(Add|Update) File:)/m,
    /^ *\d+ ?[|→]( |$)|^ *\d+→/m,
];
/** Refuses a hunk that quotes the file with escapes which the file lacks, since those in its added lines are no more real. */
function escapedInTransit(document, lines) {
    const isSuspect = (line) => !isBlank(line) && line.text.search(ESCAPE) >= 0 && !document.holds(line.text);
    if (!signed(lines, '+').some(isSuspect))
        return undefined;
    const suspects = oldSide(lines).filter(isSuspect);
    if (suspects.length === 0)
        return undefined;
    const letters = (text) => text.replace(ESCAPE, '').replace(/\W/g, '');
    const real = new Set(document.solidLines(0, document.solid.keys.length).map(letters));
    const escaped = suspects.find(line => real.has(letters(line.text)));
    if (!escaped)
        return undefined;
    const example = JSON.stringify(escaped.text.match(ESCAPE)[0]);
    return unusable(`has escapes that the file does not, such as ${example}. Write every character as it is in the file`);
}
/** Refuses a REPLACE side that starts with a marker, unless the file has such lines. */
function markerAtTop(document, path, side, prose) {
    const top = side.find(line => line.trim() !== '') ?? '';
    const nested = /^(<{5,9}|-{7}) ?SEARCH/.test(top);
    const marker = [PLACE_MARKER, ...(prose || nested ? [] : BLOCK_MARKERS)].find(pattern => pattern.test(top));
    if (marker)
        document.effort.spend(document.text.length);
    const isName = top === path && path.includes('.') && !path.startsWith('.') && !document.holds(top);
    if (marker ? marker.test(document.text) : !isName)
        return undefined;
    return unusable(`starts its REPLACE side with ${JSON.stringify(top.slice(0, 120))}, which looks like a marker. Put only the new lines there`);
}

;// CONCATENATED MODULE: ./src/patch/place/hints.ts


/** Lines this near each other are in the same part of a file. */
const NEARBY = 60;
/** How many lines a hunk may leave out or invent, and still be taken to start at its line number. */
const FEW_SKIPPED = 3;
/**
 * Chooses among places that fit equally well, each given as the line where the hunk would start, and gives the index
 * of the one that the line number, the headings or an end-of-file marker single out. Hints that disagree choose none.
 */
function settle(document, hunk, starts, length) {
    const numbered = hunk.start === undefined ? -1 : starts.indexOf(hunk.start);
    // Where earlier hunks show that the numbers are off, and the corrected number fits too, the match is chance.
    if (numbered >= 0 && hunk.drift && starts.includes(hunk.start + hunk.drift))
        return undefined;
    const headed = underHeadings(document, hunk.headings, starts);
    if (numbered >= 0)
        return headed.length === 0 || headed.includes(numbered) ? numbered : undefined;
    if (headed.length === 1)
        return headed[0];
    const last = hunk.atEnd ? starts.indexOf(document.length - length) : -1;
    return last >= 0 && (headed.length === 0 || headed.includes(last)) ? last : undefined;
}
/** The first line of what the last heading names, if that is far from a start, and no line number is near the start. */
function headedElsewhere(document, hunk, start) {
    const heading = hunk.headings.at(-1);
    if (heading === undefined || Math.abs(start - (hunk.start ?? Infinity)) <= NEARBY)
        return undefined;
    const scopes = scopesOf(document, heading);
    return scopes.some(({ first, last }) => start >= first - NEARBY && start <= last + NEARBY)
        ? undefined
        : scopes[0]?.first;
}
/** Whether the line number all but names one of the rivals, and is far from the start that a heading chose. */
function favoursRival({ start: numbered }, start, rivals) {
    if (numbered === undefined || Math.abs(start - numbered) <= NEARBY)
        return false;
    return rivals.some(rival => Math.abs(rival - numbered) <= FEW_SKIPPED);
}
/** The indexes of the starts that lie in the scope of every heading. */
function underHeadings(document, headings, starts) {
    if (headings.length === 0)
        return [];
    const all = headings.map(heading => scopesOf(document, heading));
    const inside = (scopes, line) => line <= (scopes[firstIndex(scopes, scope => scope.first > line) - 1]?.last ?? -1);
    return starts.flatMap((start, index) => (all.every(scopes => inside(scopes, start)) ? [index] : []));
}
/** A scope runs from a line that holds the heading to just before the next line that is indented no deeper. */
function scopesOf(document, heading) {
    document.effort.spend(20 * document.length);
    const name = heading.replace(/(\(\))?\s?[:{]?$/, '');
    // Git cuts a heading at 80 bytes, and a model may give only the start of the line.
    const names = (line) => {
        const at = line.indexOf(name);
        if (at < 0 || /\w/.test(line[at - 1] ?? ''))
            return false;
        const whole = heading.length >= 70 || !/\w/.test(line[at + name.length] ?? '') || !/\w$/.test(name);
        return (whole &&
            /^\s*((export|default|async|pub|public|private|static|def|class|function|func|fn) )*$/.test(line.slice(0, at)));
    };
    const scopes = [];
    let open;
    for (let at = 0; at < document.length; at++) {
        const line = document.line(at);
        if (open && line.trim() !== '' && depthOf(line) <= open.depth && !/^\s*([)\]{}]|#|\/[/*])/.test(line)) {
            open.scope.last = at - 1;
            open = undefined;
        }
        if (!open && name !== '' && names(line)) {
            open = { scope: { first: at, last: document.length }, depth: depthOf(line) };
            scopes.push(open.scope);
        }
    }
    return scopes;
}

;// CONCATENATED MODULE: ./src/patch/place/pins.ts


/**
 * The lines of a side that only match at their own indentation. One closing brace is told from the next by nothing
 * else, so such lines are pinned whenever the rest of the side is indented as the file is.
 */
function pinnedLines(document, side) {
    const real = solid(side).filter(line => document.solid.has(line.key));
    const isWeak = (line) => weightOf(line.text) < 0.5;
    const isVerbatim = (line) => document.exact.has(exactKey(line.text.trimEnd()));
    const telling = real.filter(line => !isWeak(line));
    return new Set((telling.length > 0 ? telling : real).every(isVerbatim) ? real.filter(isWeak) : []);
}
/** Whether a line is the file's line at a solid position, apart from spacing. */
function isAt(document, line, position, pinned) {
    if (document.solid.keys[position] !== line.key)
        return false;
    return !pinned.has(line) || indentOf(line.text) === indentOf(document.solidLine(position));
}

;// CONCATENATED MODULE: ./src/patch/place/sequence.ts
const STEP_LIMIT = 500_000_000;
class EffortSpent extends Error {
}
/** Bounds the search for one reply. It counts steps, not time, so that the same input always has the same result. */
class Effort {
    steps = 0;
    spend(steps) {
        this.steps += steps;
        if (this.steps > STEP_LIMIT)
            throw new EffortSpent();
    }
}
/** The keys of a file's lines, indexed for search. */
class Sequence {
    keys;
    effort;
    mask;
    /** Positions plus one, chained by bucket in rising order. */
    heads;
    next;
    sizes;
    constructor(keys, effort) {
        this.keys = keys;
        this.effort = effort;
        const buckets = 2 ** Math.ceil(Math.log2(keys.length / 4 + 16));
        this.mask = buckets - 1;
        this.heads = new Int32Array(buckets);
        this.sizes = new Int32Array(buckets);
        this.next = new Int32Array(keys.length);
        for (let at = keys.length - 1; at >= 0; at--) {
            const bucket = keys[at] & this.mask;
            this.next[at] = this.heads[bucket];
            this.heads[bucket] = at + 1;
            this.sizes[bucket]++;
        }
    }
    has(key) {
        return this.positions(key, 1).length > 0;
    }
    positions(key, limit = Infinity) {
        const found = [];
        let steps = 1;
        for (let link = this.heads[key & this.mask]; link > 0 && found.length < limit; link = this.next[link - 1]) {
            if (this.keys[link - 1] === key)
                found.push(link - 1);
            steps++;
        }
        this.effort.spend(4 * steps);
        return found;
    }
    matches(needle, start) {
        return needle.every((key, offset) => this.keys[start + offset] === key);
    }
    /** Every position where the needle starts: through its rarest line, or in one pass when all its lines are common. */
    find(needle) {
        if (needle.length === 0)
            return [];
        const size = (offset) => this.sizes[needle[offset] & this.mask];
        let rarest = 0;
        for (let offset = 1; offset < needle.length; offset++)
            if (size(offset) < size(rarest))
                rarest = offset;
        if (size(rarest) * needle.length > this.keys.length)
            return this.scan(needle);
        return this.positions(needle[rarest])
            .map(position => position - rarest)
            .filter(start => this.matches(needle, start));
    }
    /** Knuth, Morris and Pratt's search, which stays linear on repetitive files. */
    scan(needle) {
        this.effort.spend(2 * this.keys.length);
        const fallback = new Int32Array(needle.length);
        const advance = (matched, key) => {
            while (matched > 0 && needle[matched] !== key)
                matched = fallback[matched - 1];
            return needle[matched] === key ? matched + 1 : 0;
        };
        for (let at = 1; at < needle.length; at++)
            fallback[at] = advance(fallback[at - 1], needle[at]);
        const found = [];
        for (let at = 0, matched = 0; at < this.keys.length; at++) {
            matched = advance(matched, this.keys[at]);
            if (matched === needle.length)
                found.push(at + 1 - matched);
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./src/patch/place/document.ts


/**
 * A text, as lines to search. Positions in `exact` are line numbers from 0. Positions in `solid` count only the lines
 * that are not blank, and `lineOf` turns them into line numbers.
 */
class Document {
    text;
    effort;
    known;
    length;
    finalNewline;
    byteOrderMark;
    starts;
    exactSequence;
    solidSequence;
    step;
    style;
    constructor(text, effort, known = {}) {
        this.text = text;
        this.effort = effort;
        this.known = known;
        this.byteOrderMark = text.startsWith('\ufeff') ? '\ufeff' : '';
        const first = this.byteOrderMark.length;
        this.finalNewline = text.length === first || text.endsWith('\n');
        let count = this.finalNewline ? 0 : 1;
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            count++;
        this.length = count;
        this.starts = new Int32Array(count + 1).fill(first);
        for (let line = 1; line <= count; line++) {
            this.starts[line] = text.indexOf('\n', this.starts[line - 1]) + 1 || text.length;
        }
        effort.spend(text.length);
    }
    /** A line without its ending. Outside the file it is empty. */
    line(index) {
        return index < 0 || index >= this.length ? '' : this.text.slice(this.starts[index], this.contentEnd(index));
    }
    /** The ending of a line, or that of the nearest line that has one. */
    ending(index) {
        const line = Math.min(Math.max(0, index), this.length - (this.finalNewline ? 1 : 2));
        return line < 0 ? '\n' : this.text.slice(this.contentEnd(line), this.starts[line + 1]);
    }
    get endings() {
        return (this.style ??= !this.text.includes('\r\n') ? 'lf' : /(?<!\r)\n/.test(this.text) ? 'mixed' : 'crlf');
    }
    /** Lines `start` to `end` as they are, endings included. */
    slice(start, end) {
        return this.text.slice(this.starts[start], this.starts[end]);
    }
    get exact() {
        if (!this.known.exact) {
            const keys = new Float64Array(this.length);
            for (let at = 0; at < this.length; at++)
                keys[at] = exactKey(this.text, this.starts[at], this.contentEnd(at));
            this.known.exact = keys;
        }
        return (this.exactSequence ??= new Sequence(this.known.exact, this.effort));
    }
    get solid() {
        return (this.solidSequence ??= new Sequence(this.solidIndex().keys, this.effort));
    }
    /** The line number of a solid position: -1 before the first, and the file's length after the last. */
    lineOf(position) {
        return position < 0 ? -1 : (this.solidIndex().lines[position] ?? this.length);
    }
    solidLine(position) {
        return this.line(this.lineOf(position));
    }
    /** The solid lines from one position to just before another. */
    solidLines(from, to) {
        this.effort.spend(200 * (to - from));
        return Array.from({ length: to - from }, (_, at) => this.solidLine(from + at));
    }
    holds(text) {
        return this.solid.has(looseKey(text));
    }
    /** One level of the file's indentation, or nothing when no line is indented. */
    get indentStep() {
        return (this.step ??= commonStep(Array.from({ length: Math.min(this.length, 2000) }, (_, at) => this.line(at))));
    }
    /** The text after splices that are in order and do not overlap. */
    render(splices, finalNewline = this.finalNewline) {
        const pieces = [this.byteOrderMark];
        let position = 0;
        const keep = (end) => {
            if (end <= position)
                return;
            pieces.push(this.slice(position, end));
            if (end === this.length && !this.finalNewline)
                pieces.push(this.text.endsWith('\r') ? '\r\n' : this.ending(end));
        };
        for (const splice of splices) {
            keep(splice.start);
            pieces.push(splice.lines.join(''));
            position = splice.end;
        }
        keep(this.length);
        const text = pieces.join('');
        return finalNewline || !text.endsWith('\n') ? text : text.slice(0, text.endsWith('\r\n') ? -2 : -1);
    }
    contentEnd(index) {
        const end = this.starts[index + 1];
        if (this.text.charCodeAt(end - 1) !== 10)
            return end;
        return end - (this.text.charCodeAt(end - 2) === 13 ? 2 : 1);
    }
    solidIndex() {
        if (!this.known.solid) {
            const keys = new Float64Array(this.length);
            const lines = new Int32Array(this.length);
            let count = 0;
            for (let at = 0; at < this.length; at++) {
                keys[count] = looseKey(this.text, this.starts[at], this.starts[at + 1]);
                if (keys[count] !== 0)
                    lines[count++] = at;
            }
            this.known.solid = { keys: keys.subarray(0, count), lines: lines.subarray(0, count) };
        }
        return this.known.solid;
    }
}
/** What a line most often adds to the indentation of the line before it. */
function commonStep(lines) {
    const counts = new Map();
    let previous;
    for (const line of lines) {
        if (line.trim() === '')
            continue;
        const indent = indentOf(line);
        const [short, long] = indent.length > (previous ?? indent).length ? [previous, indent] : [indent, previous ?? indent];
        const step = long.startsWith(short) ? long.slice(short.length) : '';
        if (/^(\t| {2,8})$/.test(step))
            counts.set(step, (counts.get(step) ?? 0) + (long === indent ? 2 : 1));
        previous = indent;
    }
    return [...counts].sort((a, b) => b[1] - a[1] || a[0].length - b[0].length)[0]?.[0] ?? '';
}

;// CONCATENATED MODULE: ./src/patch/place/indent.ts




const agrees = ({ line, found }) => indentOf(line.text) === indentOf(found);
const unchanged = text => text;
/**
 * Works out how the added lines of a run must be indented, from the lines that matched around it.
 * `context` is nearest first. Gives nothing when the matches follow no one rule.
 */
function reindenter(document, hunk, run, removed, context) {
    const added = solid(signed(run, '+'));
    const nearest = removed.length > 0 ? removed : context.slice(0, 2);
    if (added.length === 0)
        return unchanged;
    const all = [...removed, ...context];
    if (nearest.every(agrees) && (all.every(agrees) || nearest.some(match => indentOf(match.found) !== ''))) {
        return unchanged;
    }
    if (removed.length === 0 && (lostTheirSpace(context, added) || mostlyAgree(context)))
        return unchanged;
    const trimmed = trimmedFirstLine(hunk, all);
    if (trimmed) {
        const first = added[0].text;
        return text => trimmed.line.sign === '-' && text === first && !indentOf(text) ? indentOf(trimmed.found) + text : text;
    }
    // The old side is off, but the new side starts where the file does, and a shift could indent it twice.
    const [top] = removed;
    if (top && !agrees(top) && indentOf(added[0].text) === indentOf(top.found)) {
        const offByOne = Math.abs(depthOf(top.line.text) - depthOf(top.found)) === 1;
        if (offByOne && indentOf(top.found).endsWith('  '))
            return unchanged;
        if (top.line.key === added[0].key)
            return undefined;
    }
    return rule(document, hunk, all) ?? rule(document, hunk, nearest);
}
/** The nearest line and most of the others are indented as in the file, so the rest are slips. */
function mostlyAgree(context) {
    const right = context.filter(match => agrees(match) && indentOf(match.found) !== '');
    return right[0] === context[0] && right.length > context.filter(match => !agrees(match)).length;
}
/** Context written without its leading space seems one column short, though the added lines are right. */
function lostTheirSpace(context, added) {
    const short = (match) => ` ${indentOf(match.line.text)}` === indentOf(match.found);
    const even = (text) => depthOf(text) % 2 === 0;
    return context.every(match => agrees(match) || short(match)) && even(added[0].text);
}
/** The hunk's first line, when it alone lost its indentation, as it does when a model starts quoting mid-line. */
function trimmedFirstLine(hunk, matches) {
    const off = matches.filter(match => !agrees(match));
    const [only] = off;
    if (off.length !== 1 || !matches.some(match => agrees(match) && indentOf(match.found) !== ''))
        return undefined;
    return only.line === hunk.lines.find(line => line.key !== 0) && !indentOf(only.line.text) ? only : undefined;
}
/** The one shift, with or without a change of indentation step, that explains every match. */
function rule(document, hunk, matches) {
    if (matches.every(agrees))
        return unchanged;
    const sample = matches.map(match => indentOf(match.found)).find(Boolean) ?? document.indentStep;
    const tabs = sample.startsWith('\t');
    const fileStep = tabs || document.indentStep === '\t' ? 4 : document.indentStep.length || 4;
    const width = (text) => indentOf(text).replaceAll('\t', ' '.repeat(fileStep)).length;
    const [first] = matches;
    const step = commonStep(hunk.lines.filter(line => line.sign !== '-').map(line => line.text));
    const proportional = width(first.found) / width(first.line.text);
    const scale = step ? fileStep / width(step) : tabs && [0.5, 2].includes(proportional) ? proportional : 1;
    const shiftFor = (factor) => width(first.found) - factor * width(first.line.text);
    const factors = shiftFor(scale) === 0 || tabs ? [scale, 1] : [1, scale];
    const factor = factors.find(by => matches.every(({ line, found }) => width(found) === by * width(line.text) + shiftFor(by)));
    if (factor === undefined)
        return undefined;
    const known = new Map(matches.map(match => [indentOf(match.line.text), indentOf(match.found)]));
    return text => {
        if (text.trim() === '')
            return '';
        const columns = Math.round(factor * width(text) + shiftFor(factor));
        if (columns < 0)
            return undefined;
        const computed = tabs
            ? '\t'.repeat(Math.floor(columns / fileStep)) + ' '.repeat(columns % fileStep)
            : ' '.repeat(columns);
        return (known.get(indentOf(text)) ?? computed) + text.slice(depthOf(text));
    };
}

;// CONCATENATED MODULE: ./src/patch/place/splice.ts




function runsOf(lines) {
    const runs = [{ lines: [], offset: 0 }];
    let offset = 0;
    for (const line of lines) {
        if (line.sign !== '+')
            offset++;
        if (line.sign === ' ' && line.key !== 0)
            runs.push({ lines: [], offset });
        else
            runs.at(-1).lines.push(line);
    }
    return runs.filter(run => run.lines.some(isChange));
}
/** The splices of a hunk whose old side is in the file line for line, from `start`. */
function exactSplices(document, hunk, start) {
    const writer = new Writer(document, hunk, start);
    for (const line of hunk.lines) {
        if (line.sign === '+')
            writer.add(line);
        else if (line.sign === '-')
            writer.remove();
        else
            writer.line++;
    }
    return writer.finish();
}
/** The splices of a run at its site. The file's own blank lines stay, and the added lines take its indentation. */
function runSplices(document, hunk, run, site) {
    const { position } = site;
    const removed = solid(signed(run.lines, '-')).map((line, at) => ({ line, found: document.solidLine(position + at) }));
    const reindent = reindenter(document, hunk, run.lines, removed, site.context);
    const lines = [];
    for (const line of run.lines) {
        const text = line.sign === '+' ? reindent?.(line.text) : line.text;
        if (text === undefined) {
            const reason = 'is indented unlike the file, in a way that does not show where the added lines belong';
            return missing(reason, [document.lineOf(position)]);
        }
        lines.push({ ...line, text });
    }
    // gaps[n] holds what the run has before its nth solid removed line, and meets the file's blank lines there.
    const gaps = [[]];
    for (const line of lines) {
        if (line.sign === '-' && line.key !== 0)
            gaps.push([]);
        else
            gaps.at(-1).push(line);
    }
    const paired = pairOff(document, gaps, position);
    const writer = new Writer(document, hunk, 0);
    gaps.forEach((gap, index) => {
        const top = document.lineOf(position + index - 1) + 1;
        const bottom = document.lineOf(position + index);
        const last = index === removed.length;
        writer.line = top;
        if (index > 0 && !last && !paired && gap.every(line => line.sign === '-')) {
            while (writer.line < bottom)
                writer.remove();
        }
        else {
            const downward = index > 0 || (last && hangsFromAbove(document, gap, site));
            fillGap(writer, gap, bottom - top, downward, downward ? !last || site.below : site.above);
        }
        writer.line = bottom;
        if (!last)
            writer.remove();
    });
    return writer.finish();
}
/** When lines are replaced one for one, each new line takes the place of its old one, so blank lines between them stay. */
function pairOff(document, gaps, position) {
    const count = gaps.length - 1;
    const tail = gaps[count];
    const added = signed(tail, '+');
    if (count < 2 || gaps.slice(1, -1).some(gap => gap.length > 0))
        return false;
    if (document.lineOf(position + count - 1) - document.lineOf(position) < count)
        return false;
    if (added.length !== count || tail.slice(0, count).some(line => line.sign !== '+' || line.key === 0))
        return false;
    tail.splice(0, count - 1).forEach((line, index) => gaps[index + 1].push(line));
    return true;
}
/** Whether an insertion counts its blank lines from the line above it, or from the line below. */
function hangsFromAbove(document, gap, { above, below, position }) {
    if (above !== below)
        return above;
    const [first, last] = [gap[0], gap.at(-1)];
    if (isChange(first) !== isChange(last))
        return isChange(first);
    const added = signed(gap, '+');
    if (added.length === 0 || added[0].key === 0)
        return true;
    if (added.at(-1).key === 0)
        return false;
    const depth = indentOf(added[0].text);
    return depth === indentOf(document.solidLine(position - 1)) || depth !== indentOf(document.solidLine(position));
}
/** `closed` says that the line at the far side of the gap is the one that the hunk has there. */
function fillGap(writer, gap, blanks, downward, closed) {
    const claimed = gap.filter(line => line.sign !== '+');
    const firstAdded = gap.findIndex(line => line.sign === '+');
    const lastAdded = gap.findLastIndex(line => line.sign === '+');
    const amongAdded = (index) => gap[index].sign === ' ' && index > firstAdded && index < lastAdded;
    // Of the blank lines that the file lacks, those among added lines lost their plus. The farthest are invented.
    const indexes = gap.flatMap((line, index) => (line.sign === '+' ? [] : [index]));
    if (downward)
        indexes.reverse();
    const ranked = !closed ? indexes : [...indexes.filter(amongAdded), ...indexes.filter(index => !amongAdded(index))];
    const surplus = new Set(ranked.slice(0, Math.max(0, claimed.length - blanks)));
    if (!downward)
        writer.line += Math.max(0, blanks - claimed.length);
    gap.forEach((line, index) => {
        if (line.sign === '+')
            writer.add(line);
        else if (surplus.has(index) && amongAdded(index))
            writer.add({ ...line, text: '' });
        else if (surplus.has(index))
            return;
        else if (line.sign === '-')
            writer.remove();
        else
            writer.line++;
    });
}
/** Whether a hunk's carriage returns are meant. If not, added lines end like the lines that they replace or follow. */
function statesEndings(document, lines) {
    const shown = (sign) => lines.some(line => line.sign === sign && line.carriageReturn);
    if (!shown(' ') && !shown('-'))
        return shown('+');
    if (document.endings === 'lf')
        return false;
    // Copied context shows that the file stays CRLF, so added lines without it only left it out.
    return document.endings === 'mixed' || shown('+') || !shown(' ');
}
/** Collects removals and additions at a moving line into splices. */
class Writer {
    document;
    hunk;
    line;
    edits = [];
    constructor(document, hunk, line) {
        this.document = document;
        this.hunk = hunk;
        this.line = line;
    }
    add(line) {
        this.current().added.push(line);
    }
    remove() {
        this.current().end = ++this.line;
    }
    finish() {
        const literal = statesEndings(this.document, this.hunk.lines);
        return this.edits.map(({ start, end, added }) => ({
            start,
            end,
            lines: added.map((line, index) => {
                if (literal && !line.unterminated)
                    return line.text + (line.carriageReturn ? '\r\n' : '\n');
                return line.text + this.document.ending(Math.min(start + index, end - 1));
            }),
        }));
    }
    current() {
        if (this.edits.at(-1)?.end !== this.line)
            this.edits.push({ start: this.line, end: this.line, added: [] });
        return this.edits.at(-1);
    }
}

;// CONCATENATED MODULE: ./src/patch/place/whole.ts






const STEPS = ['exact', 'whitespace', 'indentation', 'skipped-lines'];
const MOST_RANKED = 1000;
/** Brackets and keywords alone do not outweigh a line number that is this many lines away. */
const FAR = 100;
function findWhole(document, side) {
    const starts = document.exact.find(side.map(line => exactKey(line.text)));
    if (starts.length > 0)
        return { step: 'exact', starts, positions: [] };
    const loose = document.solid.find(keysOf(side));
    const lines = solid(side);
    const pinned = loose.length > 0 && loose.length <= MOST_RANKED ? pinnedLines(document, side) : new Set();
    const all = pinned.size === 0
        ? loose
        : loose.filter(first => lines.every((line, at) => isAt(document, line, first + at, pinned)));
    if (all.length === 0)
        return undefined;
    const leading = side.findIndex(line => line.key !== 0);
    const startOf = (position) => document.lineOf(position) - leading;
    const ranks = all.map(position => (all.length > MOST_RANKED ? 3 : rank(document, side, position)));
    const best = ranks.reduce((a, b) => Math.min(a, b));
    const positions = all.filter((_, index) => ranks[index] === best);
    return { step: STEPS[best], starts: positions.map(startOf), positions };
}
/** The index in STEPS of what it takes to match at a solid position. */
function rank(document, side, position) {
    document.effort.spend(20 * side.length);
    const start = document.lineOf(position) - side.findIndex(line => line.key !== 0);
    if (!fitsAt(document, side, start))
        return 3;
    return side.every((line, at) => line.key === 0 || indentOf(line.text) === indentOf(document.line(start + at))) ? 1 : 2;
}
/** Whether a side is in the file from a line on, line for line, apart from spacing. */
function fitsAt(document, side, start) {
    const inside = start >= 0 && start + side.length <= document.length;
    return inside && side.every((line, at) => line.key === looseKey(document.line(start + at)));
}
/** Whether the solid lines of a side are in the file from a line on, apart from spacing and a few skipped lines. */
function looselyAt(document, side, start, skips) {
    const keys = keysOf(side);
    let matched = 0;
    for (let at = start; at < document.length && matched < keys.length; at++) {
        const key = looseKey(document.line(at));
        if (key === keys[matched])
            matched++;
        else if (key !== 0 && (matched === 0 || skips-- === 0))
            return false;
    }
    return matched === keys.length;
}
/** Places a hunk whose old side, or else whose new side, is in the file as a whole. */
function placeWhole(document, hunk) {
    const before = oldSide(hunk.lines);
    const after = newSide(hunk.lines);
    const found = findWhole(document, before);
    if (found?.step !== 'exact') {
        const applied = alreadyApplied(document, hunk, found);
        if (applied || !found)
            return applied;
    }
    const { starts } = found;
    const numbered = hunk.start !== undefined && starts.includes(hunk.start);
    const done = numbered ? undefined : doneWhereHinted(document, hunk, starts);
    if (done !== undefined)
        return signed(hunk.lines, '+').length > 0 ? inPlace(done, after) : ambiguous([done, ...starts]);
    const chosen = starts.length === 1 ? 0 : settle(document, hunk, starts, before.length);
    if (chosen === undefined)
        return ambiguous(starts);
    const start = starts[chosen];
    if (hunk.start !== undefined && !numbered && hasLooserTwin(document, before, hunk.start, start)) {
        return ambiguous([hunk.start, start]);
    }
    const headed = numbered ? undefined : twinUnderHeadings(document, hunk, start);
    if (headed !== undefined)
        return ambiguous([headed, start]);
    const away = Math.abs(start - (hunk.start ?? start));
    const doubtful = found.step === 'exact' ? away > FAR : hunk.start === undefined || away > FEW_SKIPPED;
    if (starts.length === 1 && doubtful && !isTelling(before))
        return missing(TOO_LITTLE_CONTEXT, [start]);
    const grown = grownFrom(document, hunk, start);
    if (grown !== undefined && (!numbered || grown === start))
        return inPlace(grown, after);
    const splices = found.step === 'exact'
        ? exactSplices(document, hunk, start)
        : looseSplices(document, hunk, found.positions[chosen]);
    return refused(splices)
        ? splices
        : { step: found.step, splices, start: Math.max(0, start), end: start + before.length };
}
const inPlace = (start, side) => ({
    step: 'already-applied',
    splices: [],
    start: Math.max(0, start),
    end: start + side.length,
});
/** The start of the new side, if the hints point at it and the old side is elsewhere: a second run must not edit a twin. */
function doneWhereHinted(document, hunk, starts) {
    const after = newSide(hunk.lines);
    if (!isTelling(after))
        return undefined;
    let done = hunk.start !== undefined && fitsAt(document, after, hunk.start) ? hunk.start : undefined;
    if (done === undefined && hunk.headings.length > 0) {
        const copies = document.exact.find(after.map(line => exactKey(line.text)));
        if (copies.length === 0 || underHeadings(document, hunk.headings, starts).length > 0)
            return undefined;
        done = copies[underHeadings(document, hunk.headings, copies)[0] ?? -1];
    }
    const length = oldSide(hunk.lines).length;
    return done !== undefined && starts.every(start => start >= done + after.length || start + length <= done)
        ? done
        : undefined;
}
/** Whether the line number points at another place that fits, if less strictly. */
function hasLooserTwin(document, side, numbered, start) {
    const leading = side.findIndex(line => line.key !== 0);
    const first = start + leading;
    const skips = Math.abs(numbered - start) > side.length + FEW_SKIPPED ? FEW_SKIPPED : 0;
    const isOther = (from) => from > first || document.slice(Math.max(0, from), first).trim() !== '';
    return (leading >= 0 && [numbered, numbered + leading].some(from => looselyAt(document, side, from, skips) && isOther(from)));
}
/** Another place that fits, if less strictly, under headings that this start is not under. */
function twinUnderHeadings(document, hunk, start) {
    if (hunk.headings.length === 0)
        return undefined;
    const side = oldSide(hunk.lines);
    const positions = document.solid.find(keysOf(side));
    const twins = positions
        .map(position => document.lineOf(position))
        .filter(line => Math.abs(line - start) > side.length);
    if (twins.length === 0)
        return undefined;
    const places = [start, ...twins];
    const first = places[underHeadings(document, hunk.headings, places)[0] ?? -1];
    return first === start ? undefined : first;
}
/** A hunk that only adds lines at its edge still fits once applied. Gives the start of its new side if that is so. */
function grownFrom(document, hunk, start) {
    const before = oldSide(hunk.lines);
    const after = newSide(hunk.lines);
    const growth = after.length - before.length;
    const edges = solid(hunk.lines);
    if (growth <= 0 || edges.length === 0 || !(isChange(edges[0]) || isChange(edges.at(-1))))
        return undefined;
    document.effort.spend(growth * before.length);
    for (let offset = 0; offset <= growth; offset++) {
        const holdsOldSide = before.every((line, at) => line.text === after[offset + at].text);
        if (holdsOldSide && fitsAt(document, after, start - offset))
            return start - offset;
    }
    return undefined;
}
/** Finds the new side in the file, more strictly than the old side, and with enough around it to rule out chance. */
function alreadyApplied(document, hunk, old) {
    const after = newSide(hunk.lines);
    const found = findWhole(document, after);
    if (!found || (old && STEPS.indexOf(found.step) >= STEPS.indexOf(old.step)))
        return undefined;
    const chosen = found.starts.length === 1 ? 0 : settle(document, hunk, found.starts, after.length);
    if (chosen === undefined)
        return undefined;
    const start = found.starts[chosen];
    if (old && old.starts.every(other => Math.abs(other - start) > after.length))
        return undefined;
    const lines = solid(hunk.lines);
    const [added, removed] = [signed(lines, '+'), signed(lines, '-')];
    if (!isTelling(after) && start !== hunk.start)
        return undefined;
    // Only an exact match can show that a change of spacing was made.
    const removedKeys = new Set(keysOf(removed));
    const isWritten = (line, at) => line.sign !== '+' ||
        (!removedKeys.has(line.key) && document.solidLine(found.positions[chosen] + at).trim() === line.text.trim());
    if (found.step !== 'exact' && !solid(after).every(isWritten))
        return undefined;
    // A removal at the edge of the hunk leaves no trace in the new side, unless the file ends there.
    const openAbove = lines[0]?.sign === '-' && start > 0;
    const openBelow = lines.at(-1)?.sign === '-' && start + after.length < document.length;
    if (added.length === 0 ? openAbove || openBelow : openBelow && lines.at(-1) !== removed[0])
        return undefined;
    if (!old && removed.length > 0 && stillThere(document, hunk, removed, start))
        return undefined;
    const text = (side) => side.map(line => line.text).join('\n');
    const alone = !isTelling(signed(lines, ' ')) && start !== hunk.start && added.length === 1;
    return alone && similarity(text(added), text(removed)) < MISQUOTE ? undefined : inPlace(start, after);
}
/** Whether the removed lines are still in the file, and the match of the new side may be a twin or skip over them. */
function stillThere(document, hunk, removed, start) {
    const end = start + newSide(hunk.lines).length;
    const lines = document.solid.find(keysOf(removed)).map(position => document.lineOf(position));
    const outside = lines.filter(line => line < start || line >= end);
    const context = solid(signed(hunk.lines, ' '));
    const edges = solid(hunk.lines);
    const enclosed = !isChange(edges[0]) && !isChange(edges.at(-1)) && context.length >= 2;
    const kept = new Set(keysOf(newSide(hunk.lines)));
    const gone = removed.filter(line => !kept.has(line.key) && weightOf(line.text) === 1);
    const mostlyThere = gone.length >= 3 && 2 * gone.filter(line => document.solid.has(line.key)).length > gone.length;
    return (start !== hunk.start && (mostlyThere || (outside.length > 0 && !(enclosed && isTelling(signed(hunk.lines, '+'))))));
}
function looseSplices(document, hunk, first) {
    const before = oldSide(hunk.lines);
    const matches = solid(before).map((line, at) => ({
        line,
        found: document.solidLine(first + at),
    }));
    const splices = [];
    let passed = 0;
    let offset = 0;
    for (const run of runsOf(hunk.lines)) {
        document.effort.spend(hunk.lines.length);
        passed += solid(before.slice(offset, run.offset)).length;
        offset = run.offset;
        const end = passed + solid(signed(run.lines, '-')).length;
        const context = [1, 2, 3, 4].flatMap(away => [matches[passed - away] ?? [], matches[end + away - 1] ?? []].flat());
        const site = { position: first + passed, above: passed > 0, below: end < matches.length, context };
        const made = runSplices(document, hunk, run, site);
        if (refused(made))
            return made;
        splices.push(made);
    }
    return splices.flat();
}

;// CONCATENATED MODULE: ./src/patch/place/reading.ts








const PROSE_FILE = /\.(md|mdx|markdown|rst|txt|adoc|diff|patch|snap)$|(^|\/)[A-Z]+$/;
const LINE_NUMBER = /^ *(\d+)(?: ?[:|→] ?|\t| |$)/;
const MOST_SPLITS = 50;
/** Decides what in a hunk is content, which only the file can tell. */
function readAgainst(document, path, hunk) {
    const body = hunk.block ? splitBlock(document, path, hunk.block) : withoutProse(document, hunk.lines);
    if (refused(body))
        return body;
    const numbered = withoutLineNumbers(document, body);
    const lines = keyed(numbered?.lines ?? body, document);
    const escaped = escapedInTransit(document, lines);
    if (escaped)
        return escaped;
    const placeholder = placeholderIn(lines);
    if (placeholder !== undefined) {
        return unusable(`replaces code with a placeholder: ${JSON.stringify(placeholder)}. Write the code out, or leave it as context`);
    }
    const doubled = doubledMarker(document, path, lines);
    if (doubled)
        return missing(`has a line that starts with "++", which may be a doubled marker: ${JSON.stringify(`+${doubled.text.slice(0, 120)}`)}`);
    return { ...hunk, lines, prose: PROSE_FILE.test(path), start: numbered?.start ?? hunk.start };
}
function keyed(lines, document) {
    // The file's byte-order mark stays whatever the hunk does with it.
    const marked = document.byteOrderMark !== '';
    return lines.map(line => {
        const text = marked && line.text.startsWith('\ufeff') ? line.text.slice(1) : line.text;
        return { ...line, text, key: looseKey(text) };
    });
}
/** Cuts off what follows the hunk in the reply: from a line that is not in the file, if no real change comes after. */
function withoutProse(document, lines) {
    const isBullet = (line) => line.sign === '-' && (/^ \S+ \S/.test(line.text) || /^-{2,}$/.test(line.text)) && !document.holds(line.text);
    const isSentence = (line) => /^(#+ |\*\*|[A-Z][a-z']*( \S|:$))/.test(line.text);
    const lastChange = lines.findLastIndex(isChange);
    const lastCertain = lines.findLastIndex(line => isChange(line) && !isBullet(line));
    const cut = lines.findIndex((line, at) => {
        if (at <= lastCertain || lastCertain < 0)
            return false;
        if (isChange(line))
            return lines[at - 1].bare && isBlank(lines[at - 1]) && /^( [A-Z*`]|--)/.test(line.text);
        const foreign = line.bare || FENCE.test(line.text) || WRAPPER_TAG.test(line.text);
        return foreign && !isBlank(line) && (at > lastChange || isSentence(line)) && !document.holds(line.text);
    });
    const kept = lines.slice(0, cut < 0 ? undefined : cut);
    while (cut >= 0 && kept.at(-1)?.bare && isBlank(kept.at(-1)))
        kept.pop();
    return kept;
}
/** Takes the divider that leaves the longest SEARCH side which is in the file. */
function splitBlock(document, path, block) {
    const splits = dividers(block);
    const sideIsThere = (side) => findWhole(document, keyed(side.map(text => ({ sign: ' ', text })), document)) !== undefined;
    const tried = splits.slice(0, MOST_SPLITS);
    const split = splits.length === 1 || document.length === 0
        ? splits[0]
        : (tried.findLast(at => sideIsThere(block.slice(0, at))) ?? tried.find(at => sideIsThere(block.slice(at + 1))));
    const unclear = missing('has several "=======" lines, and the file does not show which one is the divider');
    if (split === undefined)
        return unclear;
    const search = block.slice(0, split);
    const replace = block.slice(split + 1);
    const later = splits.filter(at => at > split);
    // The file has this "divider" right after the SEARCH side, so the true side is longer and is misquoted.
    if (later.length >= 2 && sideIsThere(block.slice(0, split + 1)))
        return unclear;
    const isUnderline = (at) => /^\w.{0,6}$/.test(block[at - 1]) && at < block.length - 1;
    if (!PROSE_FILE.test(path) && later.some(at => DIVIDER.test(block[at]) && !isUnderline(at)))
        return unclear;
    // Numbers on both sides were copied from a listing, and are dropped later.
    const numbered = LINE_NUMBER.test(search[0] ?? '') && LINE_NUMBER.test(replace[0] ?? '');
    const marker = numbered ? undefined : markerAtTop(document, path, replace, PROSE_FILE.test(path));
    return marker ?? asLines(search.some(text => text.trim() !== '') || document.length > 0 ? search : [], replace);
}
function asLines(before, after) {
    const lines = [];
    const push = (sign, texts) => texts.forEach(text => lines.push({ sign, text }));
    let position = 0;
    for (const edit of lineEdits(before, after)) {
        push(' ', before.slice(position, edit.start));
        push('-', before.slice(edit.start, edit.end));
        push('+', after.slice(edit.newStart, edit.newEnd));
        position = edit.end;
    }
    push(' ', before.slice(position));
    return lines;
}
/** Drops the numbers from lines that were copied out of a listing (`12: code`): consecutive, and not in the file. */
function withoutLineNumbers(document, lines) {
    const quoted = oldSide(lines).filter(line => !isBlank(line));
    const numbers = quoted.map(line => Number(LINE_NUMBER.exec(line.text)?.[1]));
    if (quoted.length === 0 || !numbers.every((number, at) => number === numbers[0] + at))
        return undefined;
    if (quoted.some(line => document.holds(line.text)))
        return undefined;
    const strip = (line) => line.text.replace(LINE_NUMBER, '');
    // A lone number may be a misquote of the line, unless the rest of it is at that very line.
    if (quoted.length === 1 && looseKey(document.line(numbers[0] - 1)) !== looseKey(strip(quoted[0])))
        return undefined;
    const after = lines.filter(line => line.sign !== '-').map(strip);
    return { lines: asLines(oldSide(lines).map(strip), after), start: numbers[0] - 1 };
}
/**
 * An added line that starts with one more plus, where nothing suggests that lines start so. They do in prose and patch
 * files, in a file that has such a line, and in a hunk that adds a diff. `+++n;` is an increment.
 */
function doubledMarker(document, path, lines) {
    const added = signed(lines, '+');
    const suspect = added.find(line => /^\+(?![+-])/.test(line.text));
    if (!suspect || PROSE_FILE.test(path) || /^\+/m.test(document.text))
        return undefined;
    return added.some(line => /^(@@|-)/.test(line.text)) ? undefined : suspect;
}

;// CONCATENATED MODULE: ./src/patch/place/breaks-in.ts



/** Whether an insertion held by one side only would cut a block short, leave one open, or part a decorator from its function. */
function breaksIn(document, run, site, above, below) {
    const { position, context } = site;
    const added = solid(signed(run.lines, '+'));
    const [anchor] = context;
    if (added.length === 0 || !anchor)
        return false;
    const shift = depthOf(anchor.found) - depthOf(anchor.line.text);
    const previous = document.solidLine(position - 1);
    const next = document.solidLine(position);
    if (site.above) {
        // The added lines open a block whose body is only in the invented context: that context lost its plus signs.
        const last = added.at(-1).text;
        if (/^(?!\s*(#|\/\/|\*)).*[:{([]$/.test(last.trimEnd()) && depthOf(next) <= depthOf(last) + shift)
            return true;
        const claimed = below.lines[0];
        if (!claimed || depthOf(claimed.text) + shift === depthOf(next))
            return false;
        return depthOf(next) > added.reduce((least, line) => Math.min(least, depthOf(line.text) + shift), Infinity);
    }
    const claimed = above.lines[0];
    if (!claimed || above.resemblance(position - 1) > 0)
        return false;
    const first = added[0].text;
    if (/^\s*@\w/.test(previous) && !/^\s*@/.test(added.at(-1).text))
        return true;
    return depthOf(first) + shift > Math.max(depthOf(previous), depthOf(next));
}

;// CONCATENATED MODULE: ./src/patch/place/syntax.ts
// What the look of a line says about it, in the languages where it commonly means that. No language is parsed.
const TRIPLE_QUOTE = /"""|'''/g;
const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:#|\/\/) .*/g;
const isComment = (text) => /^\s*(#(?![[!a-z])|\/\/)/.test(text);
const isDecorator = (text) => /^\s*(@\w|#\[)/.test(text);
const isCloser = (text) => /^\s*([)\]}]|end\b)/.test(text);
const isBranch = (text) => /^\s*(else|elif|except|finally|case|default)\b(?!\s*=)/.test(text);
const isImport = (text) => /^\s*(import|from \S+ import) /.test(text);
const startsDocstring = (text) => /^\s*[ru]?("""|''')/i.test(text);
/** Whether a line starts or ends a string of several lines. */
const togglesString = (text) => (text.match(TRIPLE_QUOTE)?.length ?? 0) % 2 === 1;
/** The name of the function or class that a line defines. */
function definedName(text) {
    return /^\s*(?:(?:export|async|pub) )*(?:def|class|function|fn|func) (\w+)/.exec(text)?.[1];
}
/** How many more brackets some lines open than they close. */
function openBrackets(lines) {
    const code = lines.map(line => line.slice(0, 400).replace(STRING_OR_COMMENT, '')).join('');
    return code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length;
}
/** Whether two lines open and close as much, so that what can follow the one can follow the other. */
function leaveSameOpen(a, b) {
    return togglesString(a) === togglesString(b) && openBrackets([a]) === openBrackets([b]);
}
/** How many of the first lines are a docstring, if it closes among them. */
function docstringLength(lines) {
    if (!startsDocstring(lines[0] ?? ''))
        return 0;
    return togglesString(lines[0]) ? lines.findIndex((line, at) => at > 0 && togglesString(line)) + 1 : 1;
}
/** Whether lines hold no code: only a docstring, comments, or the one and then the others. */
const areNotes = (lines) => lines.slice(docstringLength(lines)).every(isComment);

;// CONCATENATED MODULE: ./src/patch/place/seam.ts


/**
 * The solid position among the skipped lines where the added ones go, unless their order is open and could matter.
 * They go below a docstring or the rest of the statement above. They go above comments, above imports if they are
 * imports, and above definitions that they do not use. Blank lines in both hunk and file may tie them to one neighbour.
 */
function seamOf(document, straddle) {
    const { top, bottom, added, spacedAbove, spacedBelow } = straddle;
    const skipped = document.solidLines(top, bottom);
    if (!standsAlone(added) || repeats(added, skipped))
        return undefined;
    const depth = depthOf(added[0]);
    const lowerDepth = depthOf(document.solidLine(bottom));
    const isSpaced = (position) => document.lineOf(position) - document.lineOf(position - 1) > 1;
    if (lowerDepth > depth)
        return undefined;
    if (spacedAbove && !spacedBelow && isSpaced(bottom) && lowerDepth === depth)
        return bottom;
    if (isComment(added.at(-1)) || isDecorator(added.at(-1)))
        return undefined;
    const docstring = docstringLength(skipped);
    const heads = headsOf(skipped, depth).filter(at => at >= docstring && !/^from __future__ /.test(skipped[at]));
    const seam = heads[0] ?? skipped.length;
    if (seam === 0 && !spacedAbove && spacedBelow && isSpaced(top))
        return top;
    const outside = heads.find(at => depthOf(skipped[at]) < depth && !isComment(skipped[at]));
    // The lower neighbour is in another block than the upper one, and the added lines would fit either.
    if (outside !== undefined && lowerDepth === depth)
        return undefined;
    const siblings = heads.filter(at => at < (outside ?? Infinity)).map(at => skipped[at]);
    const own = headsOf(added, depth).map(at => added[at]);
    return commute(own, siblings) ? top + seam : undefined;
}
/** Whether lines are whole statements, and no docstring, which has only one place. */
function standsAlone(lines) {
    const [first] = lines;
    if (first === undefined || isCloser(first) || startsDocstring(first) || /[:\\]$/.test(lines.at(-1)))
        return false;
    if (isBranch(lines.find(line => !isComment(line)) ?? ''))
        return false;
    return openBrackets(lines) === 0 && lines.every(line => depthOf(line) >= depthOf(first));
}
/** Whether added lines write one of the skipped lines again, so that they may be meant to replace it. */
function repeats(added, skipped) {
    const keys = new Set(skipped.map(line => looseKey(line)));
    const depth = depthOf(skipped[0] ?? '');
    return added.some(line => depthOf(line) <= depth && weightOf(line) === 1 && keys.has(looseKey(line)));
}
/** The indexes of the lines that start something at a depth or outside it. The others go on from the line before. */
function headsOf(lines, depth) {
    let quoted = false;
    return lines.flatMap((line, at) => {
        const continues = quoted || depthOf(line) > depth || (depthOf(line) === depth && isCloser(line));
        if (togglesString(line))
            quoted = !quoted;
        return continues ? [] : [at];
    });
}
/** Whether two groups of statements, given by their first lines, do the same in either order. */
function commute(added, skipped) {
    const theirs = skipped.filter(line => !isComment(line));
    const all = [...added.filter(line => !isComment(line)), ...theirs];
    if (theirs.length === 0 || all.every(isImport))
        return true;
    const used = new Set(added.flatMap(words));
    return (all.every(line => isDecorator(line) || definedName(line) !== undefined) &&
        !theirs.some(line => used.has(definedName(line) ?? '')));
}

;// CONCATENATED MODULE: ./src/patch/place/support.ts



/** How many solid lines of context count on each side of a run. */
const CONTEXT_LINES = 10;
/** How many lines of the file that context may skip. */
const REACH = 20;
/** What a gap in the context costs, where a matching line is worth up to 1. */
const GAP = 0.5;
/** The solid lines on one side of a run, nearest first. `direction` is -1 above it and 1 below. */
class Side {
    document;
    lines;
    direction;
    pinned;
    weights;
    firstReal;
    /** For each line, whether the hunk shows the run inside the block that it opens. */
    opens;
    constructor(document, lines, direction, pinned, run = []) {
        this.document = document;
        this.lines = lines;
        this.direction = direction;
        this.pinned = pinned;
        this.weights = lines.map(line => weightOf(line.text));
        let depth = depthOf(run[0]?.text ?? '');
        this.opens = lines.map(({ text }) => {
            const opens = depthOf(text) < depth && /[:{]$/.test(text.trimEnd());
            depth = Math.min(depth, depthOf(text));
            return opens;
        });
        this.firstReal = lines.findIndex(line => document.solid.has(line.key));
    }
    /** Aligns the side with the file, outward from a solid position. */
    support(from) {
        const links = [];
        let best;
        let most = 0;
        this.lines.forEach((line, inHunk) => {
            for (let inFile = 0; inFile < this.lines.length + REACH; inFile++) {
                if (!this.isAt(line, from + inFile * this.direction))
                    continue;
                if (this.opens[inHunk] && !this.encloses(from, inFile))
                    continue;
                // However long a function is, its first line tells of every place inside it.
                const cost = Math.min(gapCost(inHunk, inFile), this.opens[inHunk] ? GAP : Infinity);
                const link = { inHunk, inFile, score: -cost, weight: 0 };
                for (const previous of links) {
                    if (previous.inHunk >= inHunk || previous.inFile >= inFile)
                        continue;
                    const score = previous.score - gapCost(inHunk - previous.inHunk - 1, inFile - previous.inFile - 1);
                    if (score > link.score)
                        Object.assign(link, { score, previous });
                    link.weight = Math.max(link.weight, previous.weight);
                }
                link.score += this.weights[inHunk];
                link.weight += this.weights[inHunk];
                links.push(link);
                most = Math.max(most, link.weight);
                if (link.score > (best?.score ?? 0))
                    best = link;
            }
        });
        this.document.effort.spend(1000 + 4 * links.length ** 2);
        const chain = [];
        for (let link = best; link; link = link.previous)
            chain.unshift(link);
        return { score: best?.score ?? 0, weight: most, links: chain };
    }
    /** A quick ceiling on the weight of `support`. */
    ceiling(from) {
        const { keys } = this.document.solid;
        const reach = this.lines.length + REACH;
        let weight = 0;
        for (let inHunk = 0; inHunk < this.lines.length; inHunk++) {
            const { key } = this.lines[inHunk];
            let inFile = 0;
            while (inFile < reach && keys[from + inFile * this.direction] !== key)
                inFile++;
            if (inFile < reach)
                weight += this.weights[inHunk];
        }
        return weight;
    }
    /** Whether the nearest line is the file's line at a solid position. */
    touches(from) {
        return this.lines.length > 0 && this.isAt(this.lines[0], from);
    }
    /** Whether only invented lines are nearer than a telling line that is the file's line at a solid position. */
    reaches(from) {
        const line = this.lines[this.firstReal];
        return line !== undefined && this.weights[this.firstReal] === 1 && this.isAt(line, from);
    }
    /** Whether the nearest lines misquote the file's, from a solid position outward, up to one that is real. */
    misquotes(from) {
        const { firstReal } = this;
        if (firstReal < 1 || !this.isAt(this.lines[firstReal], from + firstReal * this.direction))
            return false;
        this.document.effort.spend(2000);
        // A line that abridges a docstring or a long signature does not end where the file's first line of it does.
        return this.resemblance(from) >= firstReal && leaveSameOpen(this.lines[0].text, this.document.solidLine(from));
    }
    /** Whether no line of the file is more like the nearest line than the one at a solid position, or its copies. */
    isLikestAt(from) {
        const { document } = this;
        const { text } = this.lines[0];
        const { keys } = document.solid;
        document.effort.spend(200 * keys.length);
        const own = similarity(text, document.solidLine(from));
        return keys.every((key, at) => key === keys[from] || similarity(text, document.solidLine(at)) < own);
    }
    /** How many of the nearest lines are in the file, or misquote it, one for one from a solid position outward. */
    resemblance(from) {
        const differs = (line, at) => similarity(line.text, this.document.solidLine(from + at * this.direction)) < MISQUOTE;
        const count = this.lines.slice(0, 3).findIndex(differs);
        return count < 0 ? Math.min(3, this.lines.length) : count;
    }
    matches({ links }, from) {
        return links.map(({ inHunk, inFile }) => ({
            line: this.lines[inHunk],
            found: this.document.solidLine(from + inFile * this.direction),
            distance: Math.max(inHunk, inFile),
        }));
    }
    /** Whether the block that opens some lines above a solid position is still open there. */
    encloses(from, away) {
        const depth = depthOf(this.document.solidLine(from - away));
        for (let at = from - away + 1; at <= from; at++)
            if (depthOf(this.document.solidLine(at)) <= depth)
                return false;
        return true;
    }
    isAt(line, position) {
        return isAt(this.document, line, position, this.pinned);
    }
}
/** Lines misquoted one for one cost little. Lines skipped or invented cost more, as any place can be reached that way. */
function gapCost(inHunk, inFile) {
    return 0.1 * Math.min(inHunk, inFile) + (inHunk === inFile ? 0 : GAP + 0.05 * Math.abs(inHunk - inFile));
}

;// CONCATENATED MODULE: ./src/patch/place/locate.ts








/** By how much the best place must beat every other. One line that tells them apart is worth 1. */
const MARGIN = 0.59;
/** Only this many places are scored in full. If any other could match as much as the best, the run is refused. */
const MOST_SCORED = 100;
/**
 * Finds the one certain place of a run whose hunk is not in the file as a whole. Each place is scored by the context
 * on its two sides. The best must beat every rival, or be singled out by a hint, and must have enough evidence itself.
 */
class RunLocator {
    document;
    hunk;
    run;
    removed;
    above;
    below;
    /** How many lines of the old side come before the run's first solid line. */
    lead;
    constructor(document, hunk, run, pinned) {
        this.document = document;
        this.hunk = hunk;
        this.run = run;
        document.effort.spend(10 * hunk.lines.length);
        const [quoted, own] = [oldSide(hunk.lines), oldSide(run.lines)];
        const before = quoted.slice(0, run.offset);
        const after = quoted.slice(run.offset + own.length);
        this.removed = solid(signed(run.lines, '-'));
        this.above = new Side(document, solid(before).slice(-CONTEXT_LINES).reverse(), -1, pinned, solid(run.lines));
        this.below = new Side(document, solid(after).slice(0, CONTEXT_LINES), 1, pinned);
        this.lead = before.length + (this.removed[0] ? own.indexOf(this.removed[0]) : 0);
    }
    locate() {
        return this.removed.length > 0 ? this.locateRemoval() : this.locateInsertion();
    }
    locateRemoval() {
        const { document, removed, run } = this;
        const positions = run.position === undefined ? document.solid.find(keysOf(removed)) : [run.position];
        if (positions.length === 0) {
            const absent = removed.find(line => !document.solid.has(line.key));
            if (!absent)
                return missing('removes lines that are not together in the file. Quote the file as it is');
            return missing(`removes a line that is not in the file: ${JSON.stringify(absent.text.trim().slice(0, 120))}`);
        }
        const best = this.choose(this.placesAt(positions));
        if (refused(best))
            return best;
        const meant = this.meantElsewhere(best);
        if (meant !== undefined) {
            return missing('removes lines that are in the file, but not where its context is', [document.lineOf(meant)]);
        }
        return this.isCertain(best) ? this.site(best) : missing(TOO_LITTLE_CONTEXT);
    }
    locateInsertion() {
        const { document, above, below } = this;
        const positions = this.positionsByContext().filter(position => this.isAnchored(position));
        if (positions.length === 0)
            return missing('adds lines next to context that is not in the file');
        const best = this.choose(this.joinHalves(positions));
        if (refused(best))
            return best;
        if (!this.isCertain(best))
            return missing(TOO_LITTLE_CONTEXT);
        const site = this.site(best);
        if (best.top < best.bottom)
            return { ...site, above: best.position < best.bottom, below: best.position === best.bottom };
        if (this.restsOnDoubtfulMisquote(best.position))
            return missing(TOO_LITTLE_CONTEXT);
        if (site.above && site.below)
            return site;
        // One side says here. If the other side is real too, and says there, neither is certain.
        const other = site.above ? below : above;
        for (const position of positions.slice(0, 10 * MOST_SCORED)) {
            const from = site.above ? position : position - 1;
            if (position === best.position || !other.touches(from))
                continue;
            const gap = site.above ? position - best.position : best.position - position;
            const { score } = other.support(from);
            // Real context nearby belongs with the run, and the lines between were skipped. Further off, it was stitched on.
            const near = gap > 0 && gap <= NEARBY;
            if (near ? score >= (gap <= 3 ? 0.25 : 1) : score >= 2 && !this.isNumbered(best.position)) {
                const refusal = ambiguous([best.position, position].map(place => document.lineOf(place)));
                return {
                    ...refusal,
                    reason: 'adds lines between two lines of context that are not next to each other in the file',
                };
            }
        }
        return breaksIn(document, this.run, site, above, below)
            ? missing('adds lines that do not fit the code at its one real line of context', [document.lineOf(best.position)])
            : site;
    }
    placesAt(positions) {
        return positions.map(position => ({ position, top: position, bottom: position + this.removed.length }));
    }
    /** The places of an insertion. One after its upper neighbour and the next, before its lower one, may be the same. */
    joinHalves(positions) {
        const { above, below } = this;
        const halves = positions.toSorted((a, b) => a - b);
        if (halves.length > 10 * MOST_SCORED || this.hunk.prose)
            return this.placesAt(halves);
        const isTop = (at) => above.touches(at - 1) || above.misquotes(at - 1);
        const isBottom = (at) => below.touches(at) || below.misquotes(at);
        const places = [];
        for (let index = 0; index < halves.length; index++) {
            const [top, bottom = top] = halves.slice(index, index + 2);
            const straddles = isTop(top) && !isBottom(top) && isBottom(bottom) && !isTop(bottom);
            const position = straddles ? this.seamBetween(top, bottom) : undefined;
            if (position !== undefined)
                index++;
            places.push(position === undefined ? { position: top, top, bottom: top } : { position, top, bottom });
        }
        return places;
    }
    seamBetween(top, bottom) {
        const { document, hunk, run } = this;
        const halves = this.candidate({ position: top, top, bottom });
        const reindent = reindenter(document, hunk, run.lines, [], this.site(halves).context);
        if (halves.up.weight < 1 || !reindent)
            return undefined;
        const added = solid(run.lines).flatMap(line => reindent(line.text) ?? []);
        const [spacedAbove, spacedBelow] = [run.lines[0].key === 0, run.lines.at(-1).key === 0];
        return seamOf(document, { top, bottom, added, spacedAbove, spacedBelow });
    }
    /** The positions that the nearest lines of context point at. */
    positionsByContext() {
        const { keys } = this.document.solid;
        const positions = new Set();
        const span = this.removed.length;
        this.above.lines.slice(0, 3).forEach((line, away) => {
            for (const at of this.document.solid.positions(line.key))
                positions.add(at + 1).add(at + 1 + away);
        });
        this.below.lines.slice(0, 3).forEach((line, away) => {
            for (const at of this.document.solid.positions(line.key))
                positions.add(at - span).add(at - span - away);
        });
        this.document.effort.spend(100 * positions.size);
        return [...positions].filter(position => position >= 0 && position <= keys.length);
    }
    /** An insertion needs a real line next to it, a misquote with a real line behind it, or real lines that enclose it. */
    isAnchored(position) {
        const { above, below } = this;
        if (above.touches(position - 1) || below.touches(position))
            return true;
        return ((above.reaches(position - 1) && below.reaches(position)) ||
            above.misquotes(position - 1) ||
            below.misquotes(position));
    }
    /** Whether a misquote is all that holds an insertion, and some other line of the file is as like it. */
    restsOnDoubtfulMisquote(position) {
        const { above, below } = this;
        if (above.touches(position - 1) || below.touches(position))
            return false;
        if (above.reaches(position - 1) && below.reaches(position))
            return false;
        const isSure = (side, from) => side.misquotes(from) && side.isLikestAt(from);
        return !isSure(above, position - 1) && !isSure(below, position);
    }
    candidate(place) {
        const up = this.above.support(place.top - 1);
        const down = this.below.support(place.bottom);
        const gap = place.bottom - place.top > this.removed.length ? Math.min(GAP, down.score) : 0;
        return { ...place, up, down, score: up.score + down.score - gap, weight: up.weight + down.weight };
    }
    /** The most promising places, scored, best first, and the most weight that any other could have. */
    shortlist(places) {
        this.document.effort.spend(200 * places.length);
        const ceilings = places.map(({ top, bottom }) => this.above.ceiling(top - 1) + this.below.ceiling(bottom));
        const order = Array.from(places.keys()).sort((a, b) => ceilings[b] - ceilings[a]);
        const candidates = order.slice(0, MOST_SCORED).map(index => this.candidate(places[index]));
        return { candidates: candidates.sort((a, b) => b.score - a.score), rest: ceilings[order[MOST_SCORED] ?? -1] ?? -1 };
    }
    choose(places) {
        const { candidates, rest } = this.shortlist(places);
        const best = candidates[0];
        const refusal = (rivals) => ambiguous(rivals.map(other => this.document.lineOf(other.position)));
        if (rest >= best.weight)
            return refusal(candidates);
        const length = oldSide(this.hunk.lines).length;
        const areClose = (a, b) => Math.abs(a.position - b.position) <= length;
        const tied = candidates.filter(other => this.rivals(other, best, areClose(other, best)));
        if (tied.length === 1)
            return best;
        const starts = tied.map(other => this.startOf(other.top));
        const chosen = tied[settle(this.document, { ...this.hunk, atEnd: false }, starts, length) ?? -1];
        // A hint breaks a tie, but never outweighs content.
        if (!chosen || tied.some(other => other.weight > chosen.weight))
            return refusal(tied);
        // With lines skipped or invented, the line number cannot tell apart two places that are close together.
        const crowded = this.isNumbered(chosen.top) && tied.some(other => other !== chosen && areClose(other, chosen));
        return crowded || favoursRival(this.hunk, this.startOf(chosen.top), starts) ? refusal(tied) : chosen;
    }
    /**
     * Whether another place is too good to rule out. The best must match no less and lead by `MARGIN`, or by half of that
     * over a place that matches a whole line less.
     */
    rivals(other, best, close) {
        const behind = best.score - other.score;
        const lighter = best.weight - other.weight;
        if (lighter < 0 || behind < (lighter >= 1 ? MARGIN / 2 : MARGIN))
            return true;
        // Two copies of the same lines are not told apart by one gap, nor against the line number by one line.
        const isCopy = lighter === 0 && behind < 1 && Math.abs(other.position - best.position) > CONTEXT_LINES;
        return isCopy || (!close && lighter < 2 && this.isNumbered(other.top));
    }
    /** The line where the hunk starts if the run is at a position. */
    startOf(position) {
        const line = this.removed.length > 0 ? this.document.lineOf(position) : this.document.lineOf(position - 1) + 1;
        return line - this.lead;
    }
    isNumbered(position) {
        return this.startOf(position) === this.hunk.start;
    }
    /**
     * The evidence that a place needs: a score of 1.5 with its removed lines, or of 1 when all that matched is indented
     * as in the file. Misquoted lines next to the run, or a line number that is about right, lower that bar.
     */
    isCertain(best) {
        const { position } = best;
        // With gaps allowed, brackets and keywords alone can be matched at the end of any block.
        const quoted = [...this.removed, ...this.above.lines, ...this.below.lines];
        if (!isTelling(quoted) && !this.isNumbered(position))
            return false;
        const removed = this.removed.map((line, at) => ({ line, found: this.document.solidLine(position + at) }));
        // When every line of context is found, the gaps are skipped lines, and no sign of a chance match.
        const complete = best.up.links.length + best.down.links.length === this.above.lines.length + this.below.lines.length;
        const exact = removed.reduce((sum, { line }) => sum + weightOf(line.text), complete ? best.weight : best.score);
        const near = this.above.resemblance(best.top - 1) + this.below.resemblance(best.bottom);
        if (exact >= 1.5 || near >= 3 || (near >= 1 && removed.length > 0 && this.isNumbered(position)))
            return true;
        const aligned = ({ line, found }) => indentOf(line.text) === indentOf(found);
        const matches = [...removed, ...this.site(best).context];
        const aboutThere = removed.length > 0 && Math.abs(this.startOf(position) - (this.hunk.start ?? Infinity)) <= CONTEXT_LINES;
        return (exact >= 1 || (exact >= 0.5 && (near >= 2 || aboutThere))) && (matches.every(aligned) || near >= 2);
    }
    /**
     * A position where the context says that the removed lines should be, though they are not. It fits better there on
     * both sides, or next to lines like the removed ones, or far from a lone removed line that has no context of its own.
     */
    meantElsewhere(best) {
        const { document, removed } = this;
        const away = this.positionsByContext().filter(position => Math.abs(position - best.position) >= removed.length);
        const quoted = removed.map(line => line.text).join('\n');
        return this.shortlist(this.placesAt(away)).candidates.find(({ position, up, down, score }) => {
            const below = Math.max(down.score, this.below.support(position).score);
            if (up.score + below < best.score + MARGIN)
                return false;
            if (up.score >= 1 && below >= 1 && score >= best.weight)
                return true;
            const there = document.slice(document.lineOf(position), document.lineOf(position + removed.length));
            if (score >= best.weight && similarity(quoted, there) >= MISQUOTE)
                return true;
            const gap = up.score > below ? best.position - position : position - best.position;
            return removed.length === 1 && best.score < 0.5 && score >= 2 && (gap < 0 || gap > NEARBY);
        })?.position;
    }
    site({ position, top, bottom, up, down }) {
        const matches = [...this.above.matches(up, top - 1), ...this.below.matches(down, bottom)];
        const above = this.above.touches(top - 1);
        const below = this.below.touches(bottom);
        return {
            position,
            above: above || (!below && this.above.resemblance(top - 1) > 0),
            below: below || (!above && this.below.resemblance(bottom) > 0),
            context: matches.sort((a, b) => a.distance - b.distance),
        };
    }
}

;// CONCATENATED MODULE: ./src/patch/place/pieces.ts





/** The most lines that may be skipped between two removed ones: comments and docstrings, and code. */
const MOST_NOTES = 200;
const MOST_CODE = 10;
/** Cuts a run whose removed lines are not together in the file into runs whose lines are, where it can. */
function piecesOf(document, hunk, run) {
    return withoutLead(document, hunk, run).flatMap(piece => together(document, hunk, piece));
}
/** Lines added ahead of a replacement are an insertion of their own, if the hunk skips lines between the two. */
function withoutLead(document, hunk, run) {
    const cut = run.lines.findIndex(line => line.sign === '-' && line.key !== 0);
    const [lead, rest] = [run.lines.slice(0, cut), run.lines.slice(cut)];
    if (cut < 1 || [lead, rest].some(lines => solid(signed(lines, '+')).length === 0))
        return [run];
    const upper = solid(oldSide(hunk.lines).slice(0, run.offset)).at(-1);
    if (!upper || !document.solid.has(upper.key) || document.solid.find(keysOf([upper, rest[0]])).length > 0)
        return [run];
    return [
        { lines: lead, offset: run.offset },
        { lines: rest, offset: run.offset + oldSide(lead).length },
    ];
}
function together(document, hunk, run) {
    const isWhole = ({ lines }) => {
        const removed = keysOf(signed(lines, '-'));
        return removed.length < 2 || document.solid.find(removed).length > 0;
    };
    if (isWhole(run))
        return [run];
    return asWritten(run).flatMap(piece => (isWhole(piece) ? piece : (aroundSkipped(document, hunk, piece) ?? piece)));
}
/** Where other lines come between removed ones, the run may be two with the context between them left out. */
function asWritten(run) {
    const pieces = [{ lines: [], offset: run.offset }];
    let { offset } = run;
    let removing = false;
    run.lines.forEach((line, at) => {
        const removes = line.sign === '-' && line.key !== 0;
        if (removes && removing && run.lines[at - 1].sign !== '-')
            pieces.push({ lines: [], offset });
        removing ||= removes;
        pieces.at(-1).lines.push(line);
        if (line.sign !== '+')
            offset++;
    });
    return pieces.filter(piece => piece.lines.some(isChange));
}
/** Shares the added lines out among the stretches, so that the skipped lines stay between them. */
function aroundSkipped(document, hunk, run) {
    const firstAdded = run.lines.findIndex(line => line.sign === '+');
    const old = run.lines.slice(0, firstAdded < 0 ? undefined : firstAdded);
    const fresh = run.lines.slice(old.length);
    if (hunk.prose || solid(oldSide(fresh)).length > 0)
        return undefined;
    const stretches = onlyStretches(document, solid(old));
    if (!stretches)
        return undefined;
    const added = solid(fresh).map(line => line.text);
    const pieces = [];
    let { offset } = run;
    for (const [index, stretch] of stretches.entries()) {
        const next = stretches[index + 1]?.removed[0];
        document.effort.spend(2000 * fresh.length);
        const share = next ? shareOf(stretch, next.text, fresh) : fresh.length;
        if (share === undefined || repeats(added, stretch.skipped))
            return undefined;
        if (next && fresh.slice(0, share).some(line => line.sign !== '+'))
            return undefined;
        const own = old.splice(0, next ? old.indexOf(next) : old.length);
        pieces.push({ lines: [...own, ...fresh.splice(0, share)], offset, position: stretch.position });
        offset += own.length;
    }
    return pieces;
}
/** Finds removed lines in order with others between, if that can be done in just one way. */
function onlyStretches(document, removed) {
    let only;
    for (const position of document.solid.positions(removed[0].key)) {
        const found = stretchesFrom(document, removed, position);
        if (found && only)
            return undefined;
        only ??= found;
    }
    return only;
}
function stretchesFrom(document, removed, position) {
    const stretches = [{ position, removed: [], skipped: [] }];
    const shift = depthOf(document.solidLine(position)) - depthOf(removed[0].text);
    for (const line of removed) {
        document.effort.spend(MOST_NOTES);
        const gap = document.solid.keys.subarray(position, position + MOST_NOTES + 1).indexOf(line.key);
        if (gap < 0)
            return undefined;
        if (gap > 0) {
            if (depthOf(document.solidLine(position + gap)) !== depthOf(line.text) + shift)
                return undefined;
            const skipped = document.solidLines(position, position + gap);
            if (gap > MOST_CODE && !areNotes(skipped))
                return undefined;
            stretches.at(-1).skipped = skipped.map(text => ' '.repeat(Math.max(0, depthOf(text) - shift)) + text.trim());
            stretches.push({ position: position + gap, removed: [], skipped: [] });
        }
        stretches.at(-1).removed.push(line);
        position += gap + 1;
    }
    // A common line that turns up beyond other code may as well be invented.
    const isTelling = (stretch) => stretch.removed.some(line => weightOf(line.text) === 1);
    const holds = (stretch, at) => areNotes(stretch.skipped) || (isTelling(stretch) && isTelling(stretches[at + 1]));
    return stretches.some(isTelling) && stretches.every(holds) ? stretches : undefined;
}
/**
 * How many of the lines that are left to add come before the lines skipped after a stretch. Comments and docstrings
 * keep the line that they describe. Skipped code needs a new line that resembles each removed neighbour, or, in a pure
 * deletion, must be whole without them.
 */
function shareOf({ removed, skipped }, below, fresh) {
    const texts = fresh.map(line => line.text);
    const [upper, lower] = [rewriteOf(removed.at(-1).text, texts), rewriteOf(below, texts)];
    if (skipped.every(isComment)) {
        const share = lower ?? (upper ?? -1) + 1;
        return texts[share - 1]?.endsWith('\\') ? undefined : share;
    }
    if (areNotes(skipped)) {
        // A docstring follows the new signature, however many lines that has.
        const share = texts.findIndex((text, at) => at >= (upper ?? Infinity) && text.endsWith(':')) + 1;
        return share === 0 || startsDocstring(texts[share] ?? '') ? undefined : share;
    }
    if (solid(fresh).length === 0)
        return standsApart(skipped, removed, below) ? 0 : undefined;
    if (upper === undefined || lower === undefined || upper >= lower)
        return undefined;
    const adjacent = solid(fresh.slice(upper + 1, lower)).length === 0;
    const level = depthOf(texts[upper]) === depthOf(removed.at(-1).text) && depthOf(texts[lower]) === depthOf(below);
    return adjacent && level ? upper + 1 : undefined;
}
/** The index of the added line that is most like a removed one, if any is like it. */
function rewriteOf(removed, added) {
    const likeness = added.map(text => similarity(removed, text));
    const best = likeness.reduce((a, b) => Math.max(a, b), MISQUOTE);
    return likeness.includes(best) ? likeness.indexOf(best) : undefined;
}
/** Whether skipped code is still whole when the lines on both sides of it are deleted. */
function standsApart(skipped, above, below) {
    const depth = depthOf(below);
    const [first] = skipped;
    if (depthOf(first) !== depth || isCloser(first) || isBranch(first))
        return false;
    if (openBrackets(skipped) !== 0 || /^\s*@/.test(skipped.at(-1)))
        return false;
    return [...above.map(line => line.text), ...skipped].every(text => depthOf(text) >= depth);
}

// EXTERNAL MODULE: ./src/patch/encoding.ts
var patch_encoding = __webpack_require__(8113);
;// CONCATENATED MODULE: ./src/patch/place/spelling.ts




const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
/** Strings are looked for in this much of a line. What is longer is data or minified code. */
const spelling_LONGEST_LINE = 1000;
const LONGEST_NEIGHBOUR = 20;
const NOT_ASCII = /[^\0-\x7f]/;
/**
 * A loose match forgives look-alike characters and spacing. A hunk that misquotes a line it replaces most likely
 * repeats the slip in the new line, so that gets the file's spelling back. Where that is not certain, it is refused.
 */
function keepSpelling(document, hunk, placed) {
    const removed = placed.splices.flatMap(({ start, end }) => linesOf(document, start, end));
    const around = linesOf(document, placed.start - hunk.lines.length, placed.end + hunk.lines.length);
    const quoted = solid(hunk.lines).filter(line => line.sign === '-');
    const slips = slipsAmong(quoted, removed, hunk.prose);
    const [before, claimed] = [removed, quoted.map(line => line.text)].map(asText);
    const added = asText(placed.splices.flatMap(splice => splice.lines).map(line => line.replace(/\r?\n$/, '')));
    const repairs = new Map();
    const rewritten = [];
    for (const slip of slips) {
        document.effort.spend(3 * (added.length + claimed.length) + 20 * slips.length);
        const places = placesOf(phrase(slip), added);
        const alike = slips.filter(other => phrase(other) === phrase(slip) && other.real === slip.real).length;
        const gap = places.length === 0 ? soleGap(slip, claimed, added) : undefined;
        if (gap !== undefined)
            repairs.set(gap, slip);
        else if (places.length === 0)
            rewritten.push(slip);
        else if (places.length > alike || placesOf(phrase(slip), claimed).length > alike)
            return misspelt(slip);
        for (const place of places)
            repairs.set(place + slip.left.length, slip);
    }
    const after = repaired(added, repairs);
    const grew = (text) => {
        document.effort.spend(after.length + before.length);
        return placesOf(text, after).length > placesOf(text, before).length;
    };
    // The words beside the slip changed too, and the hunk's spelling may have taken the place of the file's.
    const replaced = rewritten.find(({ quoted, real, left, right }) => {
        if (real !== '' && placesOf(real, after).length >= placesOf(real, before).length)
            return false;
        return quoted.trim() ? grew(quoted) : NOT_ASCII.test(real) && (grew(left + quoted) || grew(quoted + right));
    });
    // Where the file is plain and the hunk is not, a word processor or a web page has changed the whole hunk.
    const typeset = slipsAmong(solid(oldSide(hunk.lines)), around, hunk.prose).find(({ quoted, real }) => NOT_ASCII.test(quoted) && !NOT_ASCII.test(real) && grew(NOT_ASCII.exec(quoted)[0]));
    const doubtful = replaced ?? typeset;
    if (doubtful)
        return misspelt(doubtful);
    if (repairs.size === 0)
        return placed;
    const texts = after.slice(1).split('\n').values();
    const respell = (line) => texts.next().value + /\r?\n$|$/.exec(line)[0];
    return { ...placed, splices: placed.splices.map(splice => ({ ...splice, lines: splice.lines.map(respell) })) };
}
const phrase = ({ left, quoted, right }) => left + quoted + right;
/** With a line feed on both sides of every line, so that the edge of a line can stand beside a slip. */
const asText = (lines) => `\n${lines.join('\n')}\n`;
function misspelt(slip) {
    const [ours, theirs] = [slip.quoted, slip.real].map(form => JSON.stringify(phrase({ ...slip, quoted: form })));
    const character = NOT_ASCII.exec(slip.real + slip.quoted)?.[0];
    const hint = character ? ` (mind ${(0,patch_encoding/* codePoint */.yb)(character)})` : '';
    return unusable(`has ${ours} where the file has ${theirs}${hint}. Copy the file's characters exactly`);
}
function linesOf(document, from, to) {
    const start = Math.max(0, from);
    const length = Math.max(0, Math.min(to, document.length) - start);
    document.effort.spend(20 * length);
    return Array.from({ length }, (_, at) => document.line(start + at));
}
function placesOf(part, text) {
    const places = [];
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1))
        places.push(at);
    return places;
}
/** Where a misquoted space is in the added text, known by the one neighbour that the hunk left as it was. */
function soleGap({ quoted, left, right }, claimed, added) {
    if (!/^\s+$/.test(quoted))
        return undefined;
    for (const [part, offset] of [
        [left + quoted, left.length],
        [quoted + right, 0],
    ]) {
        const places = placesOf(part, added);
        if (places.length !== 1 || placesOf(part, claimed).length !== 1)
            continue;
        const gap = places[0] + offset;
        if (!/\s/.test(added[gap - 1] + added[gap + quoted.length]))
            return gap;
    }
    return undefined;
}
function repaired(text, repairs) {
    let result = '';
    let position = 0;
    for (const [place, { quoted, real }] of [...repairs].sort(([a], [b]) => a - b)) {
        result += text.slice(position, place) + real;
        position = place + quoted.length;
    }
    return result + text.slice(position);
}
/** Pairs each line of the hunk with the next line of the file that it matches. */
function slipsAmong(quoted, real, prose) {
    const byKey = new Map();
    for (const line of real.toReversed()) {
        const key = looseKey(line);
        if (!byKey.get(key)?.push(line))
            byKey.set(key, [line]);
    }
    return quoted.flatMap(({ key, text }) => {
        const line = byKey.get(key)?.pop() ?? text;
        return line === text ? [] : slipsIn(text, line, prose);
    });
}
function neighbours(text, start, end) {
    return {
        left: /(\w+|\S|^\n)\s*$|$/.exec(text.slice(Math.max(0, start - LONGEST_NEIGHBOUR), start))[0],
        right: /^\s*?(\w+|\S|\n)|/.exec(text.slice(end, end + LONGEST_NEIGHBOUR))[0],
    };
}
/** Walks two lines with the same loose key side by side. Spacing counts only where it is more than layout. */
function slipsIn(quoted, real, prose) {
    const slips = [];
    const strings = [...real.slice(0, spelling_LONGEST_LINE).matchAll(STRING)];
    const framed = asText([quoted]);
    let [ours, theirs] = [0, 0];
    const pass = (a, b, counts) => {
        if (a !== b && counts)
            slips.push({ quoted: a, real: b, ...neighbours(framed, ours + 1, ours + 1 + a.length) });
        ours += a.length;
        theirs += b.length;
    };
    const spaceAt = (text, at) => /^\s*/.exec(text.slice(at))[0];
    for (;;) {
        const [a, b] = [spaceAt(quoted, ours), spaceAt(real, theirs)];
        const last = ours + a.length >= quoted.length || theirs + b.length >= real.length;
        const inString = () => strings.some(({ index, 0: text }) => index < theirs && theirs < index + text.length);
        // In Markdown, two spaces end a line. Between words, a tab may part the columns of a table.
        const meant = a !== b && theirs > 0 && (last ? prose && b === '  ' : b.includes('\t') || inString());
        pass(a, b, meant || NOT_ASCII.test(a + b));
        if (last)
            return slips;
        const signAt = (text, at, other) => other === '…' && text[at] === '.' ? /^(\.\s*){0,2}\./.exec(text.slice(at))[0] : text[at];
        pass(signAt(quoted, ours, real[theirs]), signAt(real, theirs, quoted[ours]), true);
    }
}

;// CONCATENATED MODULE: ./src/patch/place/place.ts










/** Places one hunk: as a whole if it can, and else run by run. */
function placeHunk(document, hunk) {
    if (oldSide(hunk.lines).length === 0)
        return placeWithoutContext(document, hunk);
    if (document.length === 0 && keysOf(hunk.lines.filter(line => line.sign !== '-')).length === 0) {
        return { step: 'already-applied', splices: [], start: 0, end: 0 };
    }
    const placed = placeWhole(document, hunk) ?? placeRuns(document, hunk);
    if (refused(placed) || placed.step === 'exact' || placed.step === 'already-applied')
        return placed;
    const headed = headedElsewhere(document, hunk, placed.start);
    if (headed === undefined)
        return keepSpelling(document, hunk, placed);
    const reason = `comes closest to line ${placed.start + 1}, but its heading names line ${headed + 1}. Quote the file as it is`;
    return { ...ambiguous([headed, placed.start]), reason };
}
/** With nothing to match, a line number is trusted only at the end of the file, or once another hunk has borne it out. */
function placeWithoutContext(document, hunk) {
    const { length } = document;
    const added = hunk.lines.map(line => exactKey(line.text));
    const numbered = hunk.insertsOnly ? hunk.start : undefined;
    const start = length === 0 ? 0 : (numbered ?? (hunk.atEnd ? length : undefined));
    const already = start === undefined ? (added.length === length ? 0 : -1) : numbered === undefined ? start - added.length : start;
    if (keysOf(hunk.lines).length > 0 && document.exact.matches(added, already)) {
        return { step: 'already-applied', splices: [], start: already, end: already + added.length };
    }
    if (start === undefined || start > length || (start < length && hunk.drift !== 0)) {
        const form = hunk.block
            ? 'an empty SEARCH, but the file has content'
            : 'no context, and a line number alone is no proof';
        return unusable(`has ${form}. Quote the lines next to the new ones`);
    }
    return { step: 'exact', splices: exactSplices(document, hunk, start), start, end: start };
}
function placeRuns(document, hunk) {
    // After an added line, a line with no sign that the file lacks may be an added line that lost its plus.
    const unmarked = hunk.lines.find((line, at) => line.bare &&
        line.key !== 0 &&
        hunk.lines[at - 1]?.sign === '+' &&
        weightOf(line.text) > 0.25 &&
        !document.solid.has(line.key));
    if (unmarked)
        return missing(`has a line with no "+" that is not in the file: ${JSON.stringify(unmarked.text.slice(0, 120))}`);
    const pinned = pinnedLines(document, oldSide(hunk.lines));
    const splices = [];
    let first;
    for (const run of runsOf(hunk.lines).flatMap(whole => piecesOf(document, hunk, whole))) {
        const site = new RunLocator(document, hunk, run, pinned).locate();
        if (refused(site))
            return site;
        first ??= document.lineOf(site.position);
        if (isInPlace(document, run, site))
            continue;
        const made = runSplices(document, hunk, run, site);
        if (refused(made))
            return made;
        if (made.length === 0)
            return missing('removes a blank line that is not in the file');
        for (const splice of made) {
            if (splice.start < (splices.at(-1)?.end ?? 0))
                return missing('changes lines that are in another order in the file');
            splices.push(splice);
        }
    }
    const start = splices[0]?.start ?? first ?? 0;
    const step = splices.length === 0 ? 'already-applied' : isAllReal(document, hunk) ? 'skipped-lines' : 'invented-context';
    return { step, splices, start, end: splices.at(-1)?.end ?? start };
}
/** Whether the added lines are at the site already, around whatever the run removes. */
function isInPlace(document, run, { position }) {
    const added = solid(signed(run.lines, '+'));
    const growth = added.length - keysOf(signed(run.lines, '-')).length;
    if (growth <= 0 || !added.some(line => weightOf(line.text) === 1))
        return false;
    return document.solid.find(keysOf(added)).some(start => start <= position && start >= position - growth);
}
/** Whether the whole old side is in the file in order. */
function isAllReal(document, hunk) {
    const { keys } = document.solid;
    const wanted = keysOf(oldSide(hunk.lines));
    if (!wanted.every(key => document.solid.has(key)))
        return false;
    let position = document.solid.positions(wanted[0], 1)[0];
    document.effort.spend(keys.length);
    return wanted.every(key => (position = keys.indexOf(key, position) + 1) > 0);
}

;// CONCATENATED MODULE: ./src/patch/draft.ts







const STRICTNESS = {
    exact: 0,
    whitespace: 1,
    indentation: 2,
    'already-applied': 3,
    'skipped-lines': 4,
    'invented-context': 5,
    reconciled: 6,
};
/**
 * One file while a reply is applied to it. Every splice is kept against the original text, which is what the reply's
 * line numbers and context describe, and so that a later diff can take the place of an earlier one.
 */
class Draft {
    original;
    entries = [];
    finalNewline;
    addedKeys = new Set();
    drifts = new Map();
    seen = new Map();
    constructor(text, effort, keys) {
        this.original = new Document(text, effort, keys);
        this.finalNewline = this.original.finalNewline;
    }
    get text() {
        const untouched = this.entries.length === 0 && this.finalNewline === this.original.finalNewline;
        return untouched ? this.original.text : this.original.render(this.entries, this.finalNewline);
    }
    /** The file as the hunks so far leave it. */
    current() {
        return this.entries.length === 0 ? this.original : new Document(this.text, this.original.effort);
    }
    /** Applies a hunk. One that changes nothing gives nothing. */
    apply(path, hunk) {
        const repeated = this.seen.get(hunk.raw);
        if (repeated?.splices.every(splice => this.entryFor(splice))) {
            return { ...repeated, step: 'already-applied' };
        }
        const read = readAgainst(this.original, path, hunk);
        if (refused(read))
            return read;
        if (changesNothing(read.lines))
            return undefined;
        const reading = { ...read, drift: this.drifts.get(hunk.diff) };
        const placed = placeHunk(this.original, reading);
        const followUp = this.mayBuildOnEarlier(reading, placed) ? this.applyToCurrent(reading, placed) : undefined;
        if (followUp || refused(placed))
            return followUp ?? placed;
        const clash = this.landsOnAnother(hunk, placed) ?? this.merge(hunk, placed);
        if (clash)
            return clash;
        this.seen.set(hunk.raw, placed);
        if (hunk.start !== undefined && STRICTNESS[placed.step] <= 2 && solid(oldSide(reading.lines)).length > 0) {
            this.drifts.set(hunk.diff, placed.start - hunk.start);
        }
        this.finish(reading, placed, this.original);
        return placed;
    }
    /** Applies splices that were made against `current()`. */
    applyOnTop(current, splices) {
        // From the last to the first, so that the earlier ones keep their line numbers.
        for (const splice of splices.toReversed()) {
            current.effort.spend(10 * this.entries.length);
            let growth = 0;
            let growthBefore = 0;
            let { start, end } = splice;
            const head = [];
            const tail = [];
            const kept = this.entries.filter(entry => {
                const from = entry.start + growth;
                const to = from + entry.lines.length;
                if (from > splice.end)
                    return true;
                growth += entry.lines.length - (entry.end - entry.start);
                if (to < splice.start) {
                    growthBefore = growth;
                    return true;
                }
                if (from < start)
                    head.push(entry.lines.slice(0, start - from));
                if (to > end)
                    tail.push(entry.lines.slice(end - from));
                start = Math.min(start, from);
                end = Math.max(end, to);
                return false;
            });
            const merged = { start: start - growthBefore, end: end - growth, lines: [...head, splice.lines, ...tail].flat() };
            this.entries = kept;
            this.insert(merged);
        }
    }
    mayBuildOnEarlier(hunk, placed) {
        if (this.entries.length === 0)
            return false;
        if (refused(placed) && placed.refusal === 'ambiguous')
            return hunk.block !== undefined;
        if (!refused(placed) && placed.step === 'exact') {
            // Blocks apply one after another, so two may add different lines at one point.
            const clashes = placed.splices.flatMap(splice => this.clashes(splice).map(entry => [entry, splice]));
            return hunk.block !== undefined && clashes.some(([a, b]) => similarity(a.lines.join(''), b.lines.join('')) < 0.8);
        }
        return oldSide(hunk.lines).some(line => this.addedKeys.has(line.key));
    }
    /** Applies a hunk that was written against the result of the earlier ones, if it fits that better. */
    applyToCurrent(hunk, inOriginal) {
        const current = this.current();
        const placed = placeHunk(current, { ...hunk, drift: undefined });
        if (refused(placed))
            return undefined;
        const toBeat = refused(inOriginal)
            ? inOriginal.refusal === 'ambiguous'
                ? 3
                : Infinity
            : inOriginal.step === 'already-applied'
                ? 3
                : Math.max(1, STRICTNESS[inOriginal.step]);
        if (STRICTNESS[placed.step] >= toBeat)
            return undefined;
        this.applyOnTop(current, placed.splices);
        this.finish(hunk, placed, current);
        return placed;
    }
    /** Two hunks of a diff that quote other context for one change were most likely meant for two like places. */
    landsOnAnother(hunk, placed) {
        const quoted = ({ lines }) => lines.map(line => looseKey(line.text) || '').join();
        for (const splice of placed.splices) {
            const other = this.entryFor(splice)?.hunk;
            if (other?.diff !== hunk.diff || quoted(other) === quoted(hunk))
                continue;
            if (placed.step === 'exact' && this.seen.get(other.raw)?.step === 'exact')
                continue;
            const removed = splitLines(this.original.slice(splice.start, splice.end)).map(line => looseKey(line));
            if (this.original.solid.find(removed.filter(Boolean)).length === 1)
                continue;
            return unusable(`lands on line ${splice.start + 1}, as another hunk does. Quote each place as it is in the file`);
        }
        return undefined;
    }
    /** Adds the splices of a hunk. Where they meet those of an earlier diff, these count. Within one diff, neither does. */
    merge(hunk, placed) {
        const fresh = placed.splices.filter(splice => !this.entryFor(splice));
        const losers = new Set(fresh.flatMap(splice => this.clashes(splice)));
        const rival = [...losers].find(entry => entry.hunk?.diff === hunk.diff);
        if (rival)
            return unusable(`changes line ${rival.start + 1}, which another hunk of the same diff changes differently`);
        if (losers.size > 0) {
            const revised = new Set([...losers].map(entry => entry.hunk));
            const covered = (entry) => revised.has(entry.hunk) &&
                entry.end > placed.start &&
                entry.start < placed.end &&
                !placed.splices.some(splice => isSame(entry, splice));
            this.original.effort.spend(10 * this.entries.length);
            this.entries = this.entries.filter(entry => !losers.has(entry) && !covered(entry));
        }
        for (const splice of fresh)
            this.insert({ ...splice, hunk });
        return undefined;
    }
    insert(entry) {
        const after = (other) => other.start > entry.start || (other.start === entry.start && other.end > entry.end);
        this.entries.splice(firstIndex(this.entries, after), 0, entry);
    }
    /** The entries that overlap or touch a splice. */
    neighbours({ start, end }) {
        const from = firstIndex(this.entries, entry => entry.end >= start);
        return this.entries.slice(from, firstIndex(this.entries, entry => entry.start > end));
    }
    /** The entry that makes this very change already. */
    entryFor(splice) {
        return this.neighbours(splice).find(entry => isSame(entry, splice));
    }
    clashes(splice) {
        return this.neighbours(splice).filter(entry => {
            if (entry.start < splice.end && splice.start < entry.end)
                return true;
            if (entry.start === splice.start && entry.end === splice.end)
                return true;
            // An insertion next to a replacement that writes much the same lines is a second try at the same edit.
            const [insertion, other] = entry.start === entry.end ? [entry, splice] : [splice, entry];
            const telling = insertion.lines.filter(line => weightOf(line) === 1).map(line => looseKey(line));
            if (insertion.start !== insertion.end || telling.length === 0)
                return false;
            const written = new Set(other.lines.map(line => looseKey(line)));
            return telling.filter(key => written.has(key)).length / telling.length >= MISQUOTE;
        });
    }
    /** Notes what the hunk added, and follows its "No newline" markers when it reaches the end of the file. */
    finish(hunk, placed, document) {
        for (const line of solid(signed(hunk.lines, '+')))
            this.addedKeys.add(line.key);
        if (placed.splices.at(-1)?.end !== document.length)
            return;
        if (newSide(hunk.lines).at(-1)?.unterminated)
            this.finalNewline = false;
        else if (signed(hunk.lines, '-').at(-1)?.unterminated)
            this.finalNewline = true;
    }
}
function isSame(a, b) {
    return a.start === b.start && a.end === b.end && a.lines.join('') === b.lines.join('');
}

// EXTERNAL MODULE: ./src/patch/paths.ts
var paths = __webpack_require__(5734);
;// CONCATENATED MODULE: ./src/patch/resolve.ts



/** The most files that are read to find the one that an edit fits. */
const MOST_TRIED = 200;
/** The path that a name in the reply stands for, if it is safe. */
function safePath(name, locate) {
    const relative = (0,paths/* normalizePath */.Fd)(name);
    const unsafe = (0,paths/* unsafePath */.Kc)(name) ?? (0,paths/* unsafePath */.Kc)(relative);
    const path = unsafe ? name : (locate?.(relative) ?? relative);
    const reason = unsafe ?? (0,paths/* unsafePath */.Kc)(path);
    return reason ? { path: name, reason: `${reason}. Name a file inside the project, relative to its root` } : path;
}
/** The safe paths among the readings of an edit's name. */
function pathsOf(edit, locate) {
    return edit.names.map(name => safePath(name, locate)).filter(path => typeof path === 'string');
}
/** The file that an edit is meant for. A path where nothing exists comes back when no other file could be meant. */
async function resolvePath(workspace, edit, locate) {
    if (edit.guessed)
        return resolveUnnamed(workspace, edit, locate);
    const unsafe = edit.names.map(name => safePath(name, locate)).find(path => typeof path !== 'string');
    if (unsafe)
        return unsafe;
    const paths = pathsOf(edit, locate);
    const existing = paths.find(path => workspace.get(path));
    const named = paths.reduce((a, b) => (b.length < a.length ? b : a));
    if (existing !== undefined)
        return existing;
    if (edit.action === 'create' || onlyAdds(edit) || workspace.original(named))
        return named;
    const candidates = await namesakes(workspace, edit.names, locate);
    if (candidates.length === 0)
        return named;
    const fitting = await whereItFits(workspace, edit, candidates);
    if (fitting.length === 1)
        return fitting[0];
    // Its only namesake says best why the hunks do not fit. A file is never deleted or moved on so little.
    const [only] = candidates;
    if (candidates.length === 1 && edit.action === 'edit' && only.length > named.length)
        return only;
    const list = (fitting.length > 0 ? fitting : candidates).slice(0, 5).join(', ');
    return { path: named, reason: `does not exist, and may mean ${list}. Give the whole path` };
}
/** Whether an edit has nothing to match, so that it can only mean a new file. */
function onlyAdds({ hunks }) {
    const [first] = hunks;
    if (!first)
        return false;
    if (first.block)
        return /^\s*={5,9}\s*$/.test(first.block.find(line => line.trim() !== '') ?? '');
    return hunks.length === 1 && first.insertsOnly === true && first.start <= 1;
}
/** The one file that an edit with no name fits: among those mentioned above it and the previous edit's, or else all. */
async function resolveUnnamed(workspace, edit, locate) {
    const mentioned = pathsOf(edit, locate);
    const unnamed = { path: '', reason: 'An edit does not say which file it is for. Put the path on the line above it' };
    if (onlyAdds(edit))
        return mentioned[0] !== undefined && /^\w+file$|^[A-Z]+$/.test(edit.names[0]) ? mentioned[0] : unnamed;
    let candidates = mentioned.filter(path => workspace.get(path));
    if (candidates.length === 0)
        candidates = await namesakes(workspace, edit.names, locate);
    if (candidates.length === 0)
        candidates = [...(await workspace.paths())];
    const fitting = await whereItFits(workspace, edit, candidates);
    if (fitting.length === 1)
        return fitting[0];
    return candidates.length === 1 && mentioned.includes(candidates[0]) ? candidates[0] : unnamed;
}
/** The files whose paths end in a name, which lost its folder, or that the name ends in, when it gained one. */
async function namesakes(workspace, names, locate) {
    const all = await workspace.paths();
    workspace.effort.spend(10 * all.length * names.length);
    const found = names.flatMap(name => {
        const path = safePath(name, locate);
        if (typeof path !== 'string')
            return [];
        const relative = (0,paths/* normalizePath */.Fd)(name);
        const root = path.endsWith(relative) ? path.slice(0, -relative.length) : '';
        return all.filter(other => {
            if (!other.startsWith(root))
                return false;
            const rest = other.slice(root.length);
            return rest.endsWith(`/${relative}`) || (rest.includes('/') && relative.endsWith(`/${rest}`));
        });
    });
    return [...new Set(found)];
}
async function whereItFits(workspace, edit, candidates) {
    if (candidates.length > MOST_TRIED || edit.hunks.length === 0)
        return [];
    const safe = candidates.filter(path => (0,paths/* unsafePath */.Kc)(path) === undefined);
    await workspace.load(safe);
    return safe.filter(path => {
        const file = workspace.get(path);
        if (!file || 'refused' in file)
            return false;
        const trial = new Draft(file.draft.text, workspace.effort);
        return edit.hunks.every(hunk => {
            const placed = trial.apply(path, hunk);
            // A few lines in common do not show which file was meant, and a file where the hunk fits twice is still a rival.
            return placed && refused(placed) ? placed.refusal === 'ambiguous' : placed?.step !== 'invented-context';
        });
    });
}

;// CONCATENATED MODULE: ./src/patch/application.ts







/** Carries out the edits of one reply in a workspace, and keeps what became of each hunk. */
class Application {
    workspace;
    locate;
    placements = [];
    misfits = [];
    failures = [];
    constructor(workspace, locate) {
        this.workspace = workspace;
        this.locate = locate;
    }
    async carryOut(edit) {
        if (edit.problem) {
            const path = edit.guessed ? '' : (edit.names[0] ?? '');
            return this.fail(path, path === '' ? `The reply ${edit.problem}` : edit.problem);
        }
        const path = await resolvePath(this.workspace, edit, this.locate);
        if (typeof path !== 'string')
            return isIdle(edit) && path.path === '' ? undefined : void this.failures.push(path);
        const file = this.workspace.get(path);
        if (file && 'refused' in file)
            return this.fail(path, file.refused);
        if (edit.action === 'delete')
            return this.delete(path, file, edit);
        if (edit.action === 'rename' || edit.action === 'copy')
            return this.move(path, file, edit);
        if (edit.action === 'create' || (!file && onlyAdds(edit)))
            return this.create(path, file, edit);
        if (file)
            return this.edit(file, edit);
        if (!isIdle(edit))
            this.fail(path, 'does not exist. To create it, start its diff with "--- /dev/null"');
    }
    fail(path, reason) {
        this.failures.push({ path, reason });
    }
    edit(file, { hunks, executable }) {
        file.executable = executable ?? file.executable;
        for (const hunk of hunks) {
            const number = ++file.hunks;
            const placed = file.draft.apply(file.path, hunk);
            if (placed && refused(placed))
                this.misfits.push({ file, hunk, number, refusal: placed });
            else if (placed) {
                const line = (placed.splices[0]?.start ?? placed.start) + 1;
                this.placements.push({ path: file.path, hunk: number, step: placed.step, line });
            }
        }
    }
    create(path, existing, edit) {
        const before = this.workspace.original(path);
        const blank = { encoding: 'utf8', executable: false, ...before, text: '' };
        const { original } = this.workspace.open(path, blank).draft;
        const readings = edit.hunks.map(hunk => readAgainst(original, path, hunk));
        const refusal = readings.find(refused);
        if (refusal)
            return this.fail(path, refusal.reason);
        const own = onlyAdds(edit) ? 1 : readings.length;
        const lines = readings.slice(0, own).flatMap(reading => (refused(reading) ? [] : reading.lines));
        if (oldSide(lines).some(line => !isBlank(line))) {
            return this.fail(path, 'is a new file, but not all of its lines start with "+"');
        }
        const body = lines.filter(line => line.sign !== '-').slice(0, lines.findLastIndex(line => line.sign === '+') + 1);
        const text = body
            .map(line => line.text + (line.carriageReturn ? '\r' : '') + (line.unterminated ? '' : '\n'))
            .join('');
        const plain = (content) => content.replaceAll('\r\n', '\n').replace(/^\ufeff|\n$/g, '');
        if (existing && plain(existing.draft.text) === plain(text)) {
            existing.executable = edit.executable ?? existing.executable;
            return void this.placements.push({ path, hunk: 1, step: 'already-applied', line: 1 });
        }
        if (existing && before && existing.draft.text !== '') {
            return this.fail(path, 'already exists, so it cannot be created. Edit its lines instead');
        }
        const replaced = splitLines(before?.text ?? '').map((line) => ({ sign: '-', text: line }));
        const placeholder = placeholderIn([...replaced, ...body]);
        if (placeholder !== undefined)
            return this.fail(path, `has its code replaced with a placeholder: ${JSON.stringify(placeholder)}`);
        const file = { ...this.workspace.open(path, { ...blank, text: inStyleOf(before?.text ?? '', text) }), hunks: own };
        this.workspace.set(path, file);
        this.placements.push({ path, hunk: 1, step: 'exact', line: 1 });
        this.edit(file, { ...edit, hunks: edit.hunks.slice(own) });
    }
    delete(path, file, { hunks }) {
        const [first] = hunks;
        if (file && first && !quotesAll(file.draft, path, hunks)) {
            const refusal = unusable('deletes the file, but quotes other lines than it holds. Quote all of them, or none');
            return void this.misfits.push({ file, hunk: first, number: ++file.hunks, refusal });
        }
        this.workspace.set(path, undefined);
        this.placements.push({ path, hunk: 1, step: file ? 'exact' : 'already-applied', line: 1 });
    }
    async move(path, file, edit) {
        const target = safePath(edit.target, this.locate);
        if (typeof target !== 'string')
            return void this.failures.push(target);
        await this.workspace.load([target]);
        const occupant = this.workspace.get(target);
        if (occupant && 'refused' in occupant)
            return this.fail(target, occupant.refused);
        // With the old path gone and the new one there, the rename is already in place.
        if (occupant && (!file || occupant === file))
            return this.edit(occupant, edit);
        if (!file)
            return this.fail(path, `does not exist, so it cannot become ${target}`);
        if (occupant)
            return this.fail(target, `already exists, so ${path} cannot take its place`);
        let moved = file;
        if (edit.action === 'copy')
            moved = this.workspace.open(target, this.workspace.original(path) ?? { ...file, text: file.draft.text });
        else {
            Object.assign(file, { path: target, renamedFrom: file.renamedFrom ?? path });
            this.workspace.set(path, undefined);
        }
        this.workspace.set(target, moved);
        this.edit(moved, edit);
    }
}
function describeMisfit({ file, hunk, number, refusal }, withNearest) {
    const failure = { path: file.path, reason: `hunk ${number} ${refusal.reason}`, hunk: hunk.raw };
    if (!withNearest)
        return failure;
    const document = file.draft.original;
    const quoted = hunk.block?.map((text) => ({ sign: ' ', text })) ?? hunk.lines;
    const reading = readAgainst(document, file.path, hunk);
    const nearest = nearestLines(document, refused(reading) ? quoted : reading.lines, refusal.places);
    return nearest === undefined ? failure : { ...failure, nearest };
}
/** An edit that asks for nothing needs no file. */
function isIdle({ action, executable, hunks }) {
    return action === 'edit' && executable === undefined && hunks.every(hunk => !hunk.block && changesNothing(hunk.lines));
}
/** A deletion that quotes the file must quote what is there, or it was meant for a version that lacked someone's work. */
function quotesAll(draft, path, hunks) {
    const document = draft.current();
    const readings = hunks.map(hunk => readAgainst(document, path, hunk));
    const lines = readings.flatMap(reading => (refused(reading) ? [] : reading.lines));
    if (readings.some(refused) || signed(lines, '+').some(line => !isBlank(line)))
        return false;
    const quoted = keysOf(lines);
    return quoted.length === 0 || (quoted.length === document.solid.keys.length && document.solid.matches(quoted, 0));
}
/** A file that is deleted and written anew keeps its byte-order mark and its line endings. */
function inStyleOf(before, text) {
    const mark = before.startsWith('\ufeff') && !text.startsWith('\ufeff') ? '\ufeff' : '';
    return mark + (/^[^\n]*\r\n/.test(before) && !text.includes('\r') ? text.replaceAll('\n', '\r\n') : text);
}

;// CONCATENATED MODULE: ./src/patch/concurrent.ts
/** Maps in order, `limit` at a time. After a failure it starts nothing new, and throws once the running work ends. */
async function mapConcurrent(items, limit, work) {
    const results = new Array(items.length);
    const errors = [];
    const queue = items.entries();
    const worker = async () => {
        for (const [index, item] of queue) {
            if (errors.length > 0)
                return;
            try {
                results[index] = await work(item, index);
            }
            catch (error) {
                errors.push(error);
            }
        }
    };
    await Promise.all(Array.from({ length: Math.min(Math.max(1, limit), items.length) }, worker));
    if (errors.length > 0)
        throw errors[0];
    return results;
}

;// CONCATENATED MODULE: ./src/patch/read/headers.ts


const OLD_NAME = /^-{3,4} +(\S.*)$/;
const NEW_NAME = /^\+{3,4} +(\S.*)$/;
const GIT_FIELD = /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|index|(?:dis)?similarity index|Binary files|GIT binary patch) ?(.*)$/;
const NOTHING = /^([ab]\/)?\/?dev\/null$/;
const BACKUP = /(\.(orig|original|old|bak|new|modified|fixed)|~)$/;
function namePairAt(reply, offset = 0) {
    const line = reply.peek(offset) ?? '';
    const next = reply.peek(offset + 1) ?? '';
    const before = OLD_NAME.exec(line)?.[1];
    const after = NEW_NAME.exec(before === undefined ? line : next)?.[1];
    if (before !== undefined && after !== undefined) {
        return { before: cleanName(before), after: cleanName(after), length: 2 };
    }
    const only = before ?? after;
    if (only === undefined || !HUNK_HEADER.test(next))
        return undefined;
    return { before: cleanName(only), after: cleanName(only), length: 1 };
}
/** Whether the names are more than two lines of content that happen to start with `--` and `++`. */
function isConventional({ before, after, length }) {
    if (length === 1)
        return /^[ab]\/\S+$/.test(before);
    const prefixed = before.startsWith('a/') && after.startsWith('b/');
    return prefixed || NOTHING.test(before) || NOTHING.test(after) || (before === after && /^\S*[./]\S+$/.test(before));
}
/** Reads the header of a unified diff at the cursor, with or without git's fields. */
function readHeader(reply) {
    const git = /^diff --git (.+)$/.exec(reply.peek())?.[1];
    const fields = new Map();
    if (git !== undefined || /^(rename from|new file mode \d|deleted file mode \d)/.test(reply.peek())) {
        if (git !== undefined)
            reply.index++;
        for (let field; (field = GIT_FIELD.exec(reply.peek() ?? '')); reply.index++)
            fields.set(field[1], field[2].trim());
    }
    const declared = git === undefined ? undefined : gitNames(git.trim());
    let pair = namePairAt(reply);
    // A header without hunks, such as a pure rename, may be followed by the plain diff of another file.
    const mentioned = (name) => [declared?.before, declared?.after].map(bareName).includes(bareName(name));
    if (pair &&
        declared &&
        fields.size > 0 &&
        !fields.has('index') &&
        !mentioned(pair.before) &&
        !mentioned(pair.after)) {
        pair = undefined;
    }
    reply.index += pair?.length ?? 0;
    const names = pair ?? declared;
    if (!names && git === undefined && fields.size === 0)
        return undefined;
    const edit = describe(names?.before ?? '', names?.after ?? '', fields, declared);
    const mode = fields.get('new mode') ?? fields.get('new file mode');
    if (mode !== undefined)
        edit.executable = /7\d\d$/.test(mode);
    const modes = ['old mode', 'new mode', 'new file mode', 'deleted file mode', 'index'].map(key => fields.get(key));
    if (modes.some(value => /(^| )1[26]0000$/.test(value ?? ''))) {
        edit.problem = 'is a symbolic link or a submodule in the diff, and only regular files can be edited';
    }
    if (fields.has('Binary files') || fields.has('GIT binary patch')) {
        edit.problem = 'is a binary file in the diff, and only text can be edited';
    }
    return edit;
}
function describe(before, after, fields, declared) {
    for (const action of ['rename', 'copy']) {
        const from = fields.get(`${action} from`);
        const to = fields.get(`${action} to`);
        if (from && to)
            return { action, names: [(0,paths/* unquotePath */.Pf)(from)], target: (0,paths/* unquotePath */.Pf)(to), hunks: [] };
    }
    if (NOTHING.test(after) || fields.has('deleted file mode')) {
        return { action: 'delete', names: readings(before), hunks: [] };
    }
    if (NOTHING.test(before) || fields.has('new file mode'))
        return { action: 'create', names: [bareName(after)], hunks: [] };
    if (before === after)
        return { action: 'edit', names: readings(after).reverse(), hunks: [] };
    const [from, to] = [bareName(before), bareName(after)];
    const withoutRoot = (name) => name.slice(name.indexOf('/') + 1);
    if (from.replace(BACKUP, '') === to)
        return { action: 'edit', names: [to], hunks: [] };
    if (from === to.replace(BACKUP, ''))
        return { action: 'edit', names: [from], hunks: [] };
    if (from === before && to === after && withoutRoot(from) === withoutRoot(to)) {
        return { action: 'edit', names: [to, withoutRoot(to)], hunks: [] };
    }
    if (declared?.before === before && declared.after === after) {
        return { action: 'rename', names: [from], target: to, hunks: [] };
    }
    const problem = `has a header that also names ${to}. To rename it, add "rename from" and "rename to" lines`;
    return { action: 'edit', names: [from], hunks: [], problem };
}
function bareName(name = '') {
    return name.replace(/^[ab]\//, '');
}
/** A leading `a/` or `b/` is git's prefix, unless a folder has that name. */
function readings(name) {
    return [...new Set([bareName(name), name])];
}
function cleanName(text) {
    const name = text
        .split('\t')[0]
        .replace(/ (\d{4}-\d\d-\d\d \d\d:.*|\((original|modified|revision \d+|working copy)\))$/, '');
    return (0,paths/* unquotePath */.Pf)(name.trim());
}
function gitNames(text) {
    const middle = (text.length - 1) / 2;
    const halves = [text.slice(0, middle), text.slice(middle + 1)];
    const twice = text[middle] === ' ' && bareName(halves[0]) === bareName(halves[1]);
    const cut = twice ? middle : Math.max(text.lastIndexOf(' "'), text.lastIndexOf(' b/'));
    const space = cut < 0 ? text.indexOf(' ') : cut;
    if (space < 0)
        return undefined;
    return { before: (0,paths/* unquotePath */.Pf)(text.slice(0, space)), after: (0,paths/* unquotePath */.Pf)(text.slice(space + 1)), length: 0 };
}

;// CONCATENATED MODULE: ./src/patch/read/hunk.ts


const LOOKAHEAD = 6;
/** Reads the hunk at the cursor, with or without an `@@` line, up to whatever cannot be part of it. */
function readHunk(reply, diff) {
    const first = reply.index;
    const hunk = { raw: '', lines: [], headings: [], diff };
    const remaining = { old: 0, new: 0 };
    // When the reply's own lines end in CRLF, a carriage return says nothing about the file.
    const crlfReply = reply.hasCarriageReturn(HUNK_HEADER.test(reply.peek() ?? '') ? 0 : -1);
    for (; HUNK_HEADER.test(reply.peek() ?? ''); reply.index++)
        readHunkHeader(reply.peek(), hunk, remaining);
    for (let line; (line = reply.peek()) !== undefined && !endsHunk(reply, line, remaining); reply.index++) {
        const previous = hunk.lines.at(-1);
        if (previous && /^(\\ | ?\\ ?No newline at end of file)/.test(line) && isMarker(line, reply)) {
            previous.unterminated = true;
            continue;
        }
        const sign = line[0];
        const parsed = sign === ' ' || sign === '-' || sign === '+'
            ? { sign, text: line.slice(1) }
            : { sign: ' ', text: line, bare: true };
        if (!crlfReply && reply.hasCarriageReturn())
            parsed.carriageReturn = true;
        if (parsed.sign !== '+')
            remaining.old--;
        if (parsed.sign !== '-')
            remaining.new--;
        hunk.lines.push(parsed);
    }
    while (hunk.lines.at(-1)?.bare && hunk.lines.at(-1).text.trim() === '')
        hunk.lines.pop();
    hunk.atEnd = reply.peek()?.startsWith('*** End of File') || hunk.lines.some(line => line.unterminated);
    if (reply.peek() === undefined)
        hunk.lacking = remaining;
    hunk.raw = reply.since(first);
    return hunk;
}
/** With a space before it, the marker may be the context of a patch file, where more context follows. */
function isMarker(line, reply) {
    return line.startsWith('\\') || !(reply.peek(1) ?? '').startsWith(' ');
}
function readHunkHeader(line, hunk, remaining) {
    const range = /^@@+ ?-(\d+)(?:,(\d+))?(?: \+\d+(?:,(\d+))?)?/.exec(line);
    if (range) {
        remaining.old = Number(range[2] ?? 1);
        remaining.new = Number(range[3] ?? 1);
        hunk.insertsOnly = remaining.old === 0;
        hunk.start = Math.max(0, Number(range[1]) - (hunk.insertsOnly ? 0 : 1));
    }
    const rest = line.replace(/^@+/, '');
    const closing = rest.indexOf('@@');
    const after = closing < 0 ? '' : rest.slice(closing + 2).trim();
    const between = (closing < 0 ? rest : rest.slice(0, closing)).trim();
    const heading = after || (/^[-+.]/.test(between) ? '' : between);
    if (heading)
        hunk.headings.push(heading);
}
function endsHunk(reply, line, remaining) {
    if (line.startsWith(' '))
        return false;
    if (startsSection(line))
        return true;
    if (FENCE.test(line) || WRAPPER_TAG.test(line))
        return !changesFollow(reply);
    // The signature of a mailed patch.
    if (line === '-- ' && /^\d+\.\d+/.test(reply.peek(1) ?? ''))
        return true;
    const pair = namePairAt(reply);
    if (!pair)
        return false;
    const hunkFollows = HUNK_HEADER.test(reply.peek(pair.length) ?? '');
    if (hunkFollows)
        return isConventional(pair) || (pair.length === 2 && !(remaining.old === 1 && remaining.new === 1));
    return isConventional(pair) && line.startsWith('--- ') && (remaining.old <= 0 || remaining.new <= 0);
}
function startsSection(line) {
    return HUNK_HEADER.test(line) || line.startsWith('diff --git ') || ENVELOPE.test(line) || SEARCH.test(line);
}
/** A fence or a tag with changed lines right after it is context that lost its space. Ending there would drop them. */
function changesFollow(reply) {
    for (let offset = 1; offset <= LOOKAHEAD; offset++) {
        const line = reply.peek(offset);
        if (line === undefined || startsSection(line) || namePairAt(reply, offset))
            return false;
        if (FENCE.test(line) || WRAPPER_TAG.test(line) || /^<(summary|why)>/.test(line))
            return false;
        if (/^[-+](?! \S|-+$|->|$)/.test(line))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/patch/read/names.ts

const names_LONGEST_LINE = 400;
const FURTHEST_MENTION = 40;
const LABEL = /^(?:(?:in|edit|update|modify|create|new)\s+)?(?:file ?(?:name|path)?|path)\s*\d*\s*[:=]\s*/i;
const MENTION = /[\w@.-]+(?:\/[\w@.-]+)*\.[a-z]\w*/gi;
/** Looks for a file name above the cursor, back to the end of the previous edit. */
function namesAbove(reply, floor) {
    const naming = { mentions: [] };
    let adjacent = true;
    for (let offset = -1; reply.index + offset >= floor && offset >= -FURTHEST_MENTION; offset--) {
        const line = reply.peek(offset).trim();
        if (line === '' || line.length > names_LONGEST_LINE)
            continue;
        const fence = FENCE.exec(line);
        const name = fence ? nameInFence(line.slice(fence[0].length)) : nameAlone(line);
        if (name !== undefined && adjacent && looksLikePath(name))
            return { title: name, mentions: [] };
        if (name !== undefined)
            naming.mentions.push(name);
        else if (!fence)
            naming.mentions.push(...(line.match(MENTION) ?? []));
        if (!fence && !/^<\w+>$/.test(line))
            adjacent = false;
    }
    return naming;
}
function looksLikePath(name) {
    return /\.[a-z0-9]*[a-z]\w*$|\/[^/\s]+$/i.test(name);
}
/** The name on a line that holds nothing else, without its Markdown, label or tag. */
function nameAlone(line) {
    const tagged = /^<\w+\s[^<>]*?(?:path|name|file)=["']([^"']+)["']|^<(?:file|path|file_?(?:name|path))>([^<>]+)</.exec(line);
    if (tagged)
        return (tagged[1] ?? tagged[2]).trim();
    const unmarked = line.replace(/^(#+|\/\/|[-*]|\d+\.)\s+/, '').replaceAll('**', '');
    const name = unmarked
        .replace(LABEL, '')
        .replace(/:$/, '')
        .replace(/^([`"'])(.*)\1$/, '$2')
        .trim();
    if (name === '' || /[<>`"*=;,?:]/.test(name.replace(/^[a-z]:/i, '')))
        return undefined;
    // With a space in it, it is a sentence unless a folder comes first or quotes enclose it.
    const enclosed = /^[`"']/.test(unmarked) || LABEL.test(unmarked);
    return !name.includes(' ') || (looksLikePath(name) && (enclosed || /^\S+\//.test(name))) ? name : undefined;
}
/** A fence's language is never a file name, but a path may follow it or stand in its place. */
function nameInFence(info) {
    const name = /([^\s:="']+)["']?$/.exec(info)?.[1];
    return name !== undefined && looksLikePath(name) ? name : undefined;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/patch/read/terminal-codes.ts

// eslint-disable-next-line no-control-regex
const RAW = /^[\x07\x08\x0e\x0f\x1b\x9b]/;
/** Colour codes whose escape character was spelt out by a pager or a log, or lost. */
const SPELT = /^(?:(?:\^\[|ESC|␛|\\(?:e|033|x1[bB]|u001[bB]))?\[[\d;]*[mK])+/;
const PART_OF_EDIT = /^([-+@]|diff --git |<{5}|\*\*\* )/;
const COLOURED = 'has terminal codes at the start of its lines, which hide their signs. Copy it without colour, as "git diff --no-color" prints it';
/**
 * Whether a terminal's code stands before the sign of a line. Removing the codes would also remove any that the lines
 * really hold, so such a reply is refused. Outside a hunk, a coloured line may be no more than a quoted log.
 */
function hidesSign(line, inHunk) {
    if (RAW.test(line))
        return inHunk || PART_OF_EDIT.test((0,external_node_util_.stripVTControlCharacters)(line.slice(0, 200)));
    const codes = SPELT.exec(line.slice(0, 200))?.[0];
    return codes !== undefined && PART_OF_EDIT.test(line.slice(codes.length));
}

;// CONCATENATED MODULE: ./src/patch/read/parse.ts






const ACTIONS = { Add: 'create', Update: 'edit', Delete: 'delete' };
/** Finds the edits in a reply, in order, whatever their formats and whatever surrounds them. */
function parseEdits(text) {
    return new Parser(new ReplyLines(text)).parse();
}
class Parser {
    reply;
    edits = [];
    diff = 0;
    /** Where the last edit ended. */
    floor = 0;
    /** Whether a hunk at the cursor belongs to the last file named. */
    continuing = false;
    openEnvelope = false;
    coloured = false;
    constructor(reply) {
        this.reply = reply;
    }
    parse() {
        const { reply } = this;
        while (reply.peek() !== undefined) {
            reply.unwrap();
            if (this.block() || this.envelope() || this.header() || this.hunk())
                this.floor = reply.index;
            else
                this.skip();
        }
        const hidden = (hunk) => hunk.lines.some(line => line.bare && hidesSign(line.text, true));
        if (this.coloured || this.edits.some(edit => edit.hunks.some(hidden))) {
            return [{ action: 'edit', names: [], guessed: true, hunks: [], problem: COLOURED }];
        }
        const last = this.edits.at(-1);
        if (last && this.openEnvelope)
            last.problem = 'has a patch without "*** End Patch", so the reply may be cut off';
        return this.edits.filter(edit => edit.action !== 'edit' || edit.hunks.length > 0 || edit.executable !== undefined || edit.problem);
    }
    skip() {
        const line = this.reply.peek() ?? '';
        this.coloured ||= hidesSign(line, false);
        const boundary = FENCE.test(line) || WRAPPER_TAG.test(line);
        if (boundary)
            this.openEnvelope = false;
        if (boundary && this.edits.at(-1)?.hunks.length)
            this.continuing = false;
        this.reply.index++;
    }
    open(edit) {
        this.edits.push(edit);
        this.continuing = true;
        this.diff++;
    }
    /** Starts an edit that has no header, by the names above it or else the file before it. */
    openUnnamed(title) {
        const above = namesAbove(this.reply, this.floor);
        const name = title ?? above.title;
        const previous = this.edits.at(-1);
        const inherited = previous?.target === undefined ? (previous?.names ?? []) : [previous.target];
        if (name !== undefined)
            this.open({ action: 'edit', names: [name], hunks: [] });
        else {
            const names = [...new Set([...above.mentions, ...inherited])].slice(0, 20);
            const guessed = above.mentions.length > 0 || (previous?.guessed ?? true);
            this.open({ action: 'edit', names, guessed, hunks: [] });
        }
        return this.edits.at(-1);
    }
    header() {
        const edit = readHeader(this.reply);
        if (!edit)
            return false;
        this.open(edit);
        this.headlessHunk();
        return true;
    }
    envelope() {
        const { reply } = this;
        const [, keyword, rest = ''] = ENVELOPE.exec(reply.peek() ?? '') ?? [];
        if (keyword === undefined)
            return false;
        reply.index++;
        const action = ACTIONS[keyword.split(' ')[0]];
        const last = this.edits.at(-1);
        if (keyword.endsWith('Patch'))
            this.openEnvelope = keyword === 'Begin Patch';
        else if (action)
            this.open({ action, names: [rest.trim()], hunks: [] });
        else if (keyword === 'Move to:' && last?.action === 'edit')
            Object.assign(last, { action: 'rename', target: rest.trim() });
        if (action && action !== 'delete')
            reply.index += namePairAt(reply)?.length ?? 0;
        if (action || (keyword === 'Move to:' && last))
            this.headlessHunk();
        return true;
    }
    /** Changed lines right after a header need no `@@` line. */
    headlessHunk() {
        if (HUNK_HEADER.test(this.reply.peek() ?? ''))
            return;
        const start = this.reply.index;
        const hunk = readHunk(this.reply, this.diff);
        if (hunk.lines.some(isChange))
            this.edits.at(-1).hunks.push(hunk);
        else
            this.reply.index = start;
    }
    hunk() {
        const { reply } = this;
        const line = reply.peek() ?? '';
        const start = reply.index;
        const headed = HUNK_HEADER.test(line);
        const inDiffFence = /^(```+(diff|patch)\b|<diff>\s*$)/.test(reply.peek(-1) ?? '') && !FENCE.test(line);
        if (!headed && !inDiffFence)
            return false;
        const hunk = readHunk(reply, this.diff);
        const end = reply.index;
        reply.index = start;
        if (!hunk.lines.some(isChange) && !(headed && this.continuing)) {
            while (HUNK_HEADER.test(reply.peek(1) ?? ''))
                reply.index++;
            return false;
        }
        const edit = this.continuing ? this.edits.at(-1) : this.openUnnamed();
        edit.hunks.push({ ...hunk, diff: this.diff });
        reply.index = end;
        return true;
    }
    block() {
        const { reply } = this;
        const [, indent, trailer = ''] = SEARCH.exec(reply.peek() ?? '') ?? [];
        if (indent === undefined)
            return false;
        const trailing = trailer.length < 400 ? nameAlone(trailer.trim()) : undefined;
        const last = this.edits.at(-1);
        const underHeader = this.continuing && last?.hunks.length === 0;
        const edit = underHeader ? last : this.openUnnamed(trailing && looksLikePath(trailing) ? trailing : undefined);
        const first = reply.index++;
        const { body, closed } = this.blockBody();
        const indented = body.every(line => line.startsWith(indent) || line.trim() === '');
        const block = indented ? body.map(line => line.slice(indent.length)) : body;
        const hunk = { raw: reply.since(first), lines: [], block, headings: [], diff: this.diff };
        const startLine = /^:start_line: ?(\d+)$/.exec(block[0] ?? '')?.[1];
        const rule = /^:end_line: ?\d+$/.test(block[1] ?? '') ? 2 : 1;
        if (startLine !== undefined && block[rule] === '-------') {
            Object.assign(hunk, { start: Number(startLine) - 1, block: block.slice(rule + 1) });
        }
        edit.hunks.push(hunk);
        if (!closed)
            edit.problem = 'has a SEARCH block without ">>>>>>> REPLACE", so the reply may be cut off';
        else if (dividers(block).length === 0)
            edit.problem = 'has a SEARCH block without its "=======" line';
        this.continuing = false;
        return true;
    }
    /** A whole block inside a block is content, as in a file that documents this format. */
    blockBody() {
        const body = [];
        let depth = 1;
        for (let line; (line = this.reply.peek()) !== undefined; body.push(line)) {
            this.reply.index++;
            if (SEARCH.test(line))
                depth++;
            if (REPLACE.test(line) && --depth === 0)
                return { body, closed: true };
        }
        return { body, closed: false };
    }
}

;// CONCATENATED MODULE: ./src/patch/turn-tokens.ts
/** The tokens with which chat templates mark a turn. An endpoint with the wrong template lets them into the reply. */
const TOKEN = [
    '<[|｜][^\\s<>|｜]{1,40}[|｜]>', // <|im_end|>, <|eot_id|>, <｜end▁of▁sentence｜>
    '<\\w{1,40}\\|>', // <turn|>
    '\\[\\|\\w{1,40}\\|\\]', // [|endofturn|]
    '<(?:\\w{1,20}:)?(?:eos|eot|EOS|EOT|im_end|endoftext|(?:end|start)_of_\\w{1,20}|(?:SPECIAL|extra_id)_\\d{1,4})>',
    '</s>',
    '\\[(?:/?INST|EOS|END FINAL RESPONSE)\\]',
    '\\[e~\\[',
].join('|');
const LEADING = new RegExp(`^\\s*(?:(?:${TOKEN})(?:assistant\\b)?\\s*){1,8}`);
/** A model that runs on past the end of its turn names the next speaker. */
const TRAILING = new RegExp(`(?:(?:${TOKEN})(?:user|assistant|model|system)?[ \\t\\r]{0,4}){1,8}$`);
const LONGEST_TAIL = 400;
/** Removes the tokens around a reply. One that ends a whole line of a diff may be content, so it stays. */
function withoutTurnTokens(reply) {
    const body = reply.replace(LEADING, '');
    let text = body;
    for (let left = 8; left > 0; left--) {
        const end = text.trimEnd().length;
        const start = text.lastIndexOf('\n', end - 1) + 1;
        const line = text.slice(start, end);
        const token = trailingToken(line);
        if (token === undefined)
            break;
        if (/^[-+ ]/.test(line) && (body.includes('\n', end) || isAtHome(token, text.slice(0, start), line)))
            break;
        text = text.slice(0, end - token.length);
        // Only a token on a line of its own can have another line of tokens above it.
        if (token !== line)
            return text.endsWith('\n') || !/^[-+ ]/.test(line) ? text : `${text}\n`;
    }
    return text;
}
/** The token at the end of the last added line of a diff that nothing closes, unless the diff shows it to be content. */
function doubtfulToken(reply) {
    const lines = reply.split('\n');
    const last = lines.findLastIndex(line => /^[-+ ]|^(```|~~~|<\/|\*\*\* End|\\ |>{5})/.test(line));
    const line = lines[last] ?? '';
    const token = line.startsWith('+') ? trailingToken(line) : undefined;
    // Only git writes a line of hashes, and what git wrote is in a file.
    if (token === undefined || /^index [0-9a-f]+\.\./m.test(reply))
        return undefined;
    return isAtHome(token, lines.slice(0, last).join('\n'), line) ? undefined : token.trim();
}
function trailingToken(line) {
    return TRAILING.exec(line.slice(-LONGEST_TAIL))?.[0];
}
/** Whether a diff edits text where lines end so: a chat template, or HTML that opened `<s>`. */
function isAtHome(token, above, line) {
    if (token.trim() === '</s>' && /<s[ >]/.test(above + line))
        return true;
    return above.split('\n').some(other => /^[-+ ]/.test(other) && trailingToken(other) !== undefined);
}

;// CONCATENATED MODULE: ./src/patch/reasoning.ts


/** With any vendor's prefix or suffix, as in `seed:think`. */
const NAME = String.raw `(?:[a-z]{1,20}[:_])?(?:think|thinking|reasoning|thoughts?)(?:[:_]\w{1,60})?`;
const BAR = '[|｜]';
const OPENS = [
    String.raw `<${BAR}?${NAME}${BAR}?(?: \w+="[^"<>]{0,80}"){0,4}>|◁${NAME}▷|\[think\]`,
    String.raw `<${BAR}(?:start|begin)[_▁](?:of[_▁])?${NAME}${BAR}>|<\|inner_prefix\|>`,
    String.raw `<\|channel\|?>(?:analysis|commentary|thought)`,
].join('|');
const CLOSES = [
    String.raw `<${BAR}?/${NAME}${BAR}?>|◁/${NAME}▷|\[/${NAME}\]`,
    String.raw `<${BAR}(?:end[_▁](?:of[_▁])?${NAME}|${NAME}_end)${BAR}>|<\|inner_suffix\|>|<channel\|>`,
    // These open the answer. The last is what is left of the first when an endpoint drops the special tokens.
    String.raw `<\|channel\|>final(?:[^\n]{0,40}?<\|message\|>)?|<\|content\|>|\[BEGIN FINAL RESPONSE\]|assistantfinal`,
].join('|');
const markers = (closes) => new RegExp(`(${closes})|${OPENS}`, 'gi');
const MARKERS = markers(CLOSES);
const CLOSING = new RegExp(CLOSES, 'i');
const OPENING = new RegExp(String.raw `^\s*(?:<\|start\|>assistant)?(?!${CLOSES})(?:${OPENS})`, 'i');
/** Everyday words mark reasoning only as a pair that starts the reply. */
const PAIRS = [
    ...['analysis', 'scratchpad', 'reflection', 'inner_monologue'].map(name => [`<${name}>`, `</${name}>`]),
    ['<details type="reasoning"', '</details>'],
    ['Here is my thought process:', 'Here is my response:'],
];
/**
 * Leaves a model's final answer. It removes blocks of reasoning, in `<think>` or any like markers, all that precedes a
 * closing marker whose opening the endpoint swallowed, and the tokens around the turn. Reasoning that never closes
 * takes the rest of the reply with it.
 */
function stripReasoning(reply) {
    return withoutTurnTokens(withoutBlocks(reply));
}
function withoutBlocks(reply) {
    const pair = PAIRS.find(([opening]) => reply.trimStart().startsWith(opening));
    if (!pair && reply.search(MARKERS) < 0)
        return reply;
    const lines = reply.split('\n');
    const lastClosing = lines.findLastIndex(line => CLOSING.test(line));
    const isContent = contentTracker();
    let kept = [];
    let thinking = pair !== undefined;
    let stripped = thinking;
    let ends = pair ? markers(pair[1]) : MARKERS;
    for (const [index, whole] of lines.entries()) {
        let line = whole;
        let content = isContent(line);
        // Inside reasoning, a draft may break off anywhere, so only a signed line of a diff can hide the closing marker.
        // Even that cannot hide the last one, when it follows the line's text without a space.
        if (thinking && (!/^[-+ ]/.test(line) || (index === lastClosing && /.\S$/.test(line.split(CLOSING)[0].slice(-2)))))
            content = false;
        for (;;) {
            const opening = thinking || content ? null : OPENING.exec(line);
            if (opening) {
                thinking = stripped = true;
                line = line.slice(opening[0].length);
            }
            const end = content ? -1 : closingEnd(line, ends, thinking);
            if (end < 0)
                break;
            if (!thinking)
                kept = [];
            thinking = false;
            stripped = true;
            ends = MARKERS;
            line = line.slice(end).trimStart();
            isContent(undefined);
            content = isContent(line);
        }
        if (!thinking)
            kept.push(line);
    }
    return stripped ? kept.join('\n').replace(/^\s*\n/, '') : reply;
}
/** Says of each line in turn whether it is the content of an edit. No line starts it afresh. */
function contentTracker() {
    let inside;
    return line => {
        if (line === undefined)
            inside = undefined;
        else if (inside === 'block')
            inside = REPLACE.test(line) ? undefined : inside;
        else if (inside === 'description' || /^\s*(<change>)?<(summary|why|no-change)>/.test(line)) {
            const closesReasoning = line.search(CLOSING) === 0;
            inside = closesReasoning || /<\/(summary|why|no-change)>/.test(line) ? undefined : 'description';
            return !closesReasoning && !/<\/(change|no-change)>\s*<\/\w+>/.test(line);
        }
        else if (SEARCH.test(line))
            inside = 'block';
        else if (/^(@@|\+\+\+ |\*\*\* (Add|Update) File:|```+(diff|patch)\b|<diff>)/.test(line))
            inside = 'hunk';
        else if (/^(```|<\/diff>|\*\*\* End Patch)/.test(line))
            inside = undefined;
        else
            return inside === 'hunk' && /^[-+ \t]/.test(line);
        return inside === 'block';
    };
}
/** Where the line's first closing marker ends. Outside reasoning, one in a string, a code span or mid-sentence is a mention. */
function closingEnd(line, ends, thinking) {
    let quoted = false;
    let spanned = false;
    let mentioned = false;
    let scanned = 0;
    for (const match of line.matchAll(ends)) {
        for (; scanned < match.index; scanned++) {
            if (line[scanned] === '\\')
                scanned++;
            else if (line[scanned] === '"')
                quoted = !quoted;
            else if (line[scanned] === '`')
                spanned = !spanned;
        }
        const end = match.index + match[0].length;
        if (!match[1])
            mentioned = !thinking;
        else if ((quoted && line.includes('"', end)) || (spanned && line.includes('`', end))) {
            if (thinking && /^\s*[{[]/.test(line.slice(end)))
                return end;
        }
        else if (thinking || (!mentioned && !(line[match.index - 1] === ' ' && /^[ ,.]+[a-z]/.test(line.slice(end)))))
            return end;
    }
    return -1;
}

;// CONCATENATED MODULE: ./src/patch/reconcile.ts












/** The lines shown on each side of the stretch that is most like the hunk. Fewer are shown to keep within the limits. */
const MARGIN_LINES = 20;
/** The limits of the region that the model sees. */
const MOST_LINES = 300;
const MOST_CHARACTERS = 24_000;
/** From this similarity on, a line of the answer is taken for the file's version of a line of the hunk. */
const RELATED = 0.3;
/** Has a model fit a hunk to the part of the file that it resembles. Gives the line where it went, or why it did not. */
async function reconcileHunk(draft, path, hunk, refusal, reconcile) {
    const document = draft.current();
    const reading = readAgainst(document, path, hunk);
    const lines = refused(reading) ? hunk.lines : reading.lines;
    const region = lines.length === 0 ? undefined : regionFor(document, lines, hunk.start);
    if (!region)
        return 'no one part of the file resembles it enough to reconcile it';
    const text = document.slice(region.start, region.end);
    const judge = (answer) => {
        const edited = editRegion(path, text, region.start, answer);
        if (typeof edited === 'string')
            return edited;
        return strays(lines, splitLines(text), edited) ?? edited;
    };
    const check = (answer) => {
        const verdict = judge(answer);
        return typeof verdict === 'string' ? verdict : undefined;
    };
    const reason = `The hunk ${refusal.reason}`;
    const answer = await reconcile({ path, hunk: hunk.raw, reason, region: text, firstLine: region.start + 1, check });
    const splices = answer === undefined ? 'No place was found for it.' : judge(answer);
    if (typeof splices === 'string')
        return `reconciling it failed. ${splices.replace(/\.$/, '')}`;
    const shifted = splices.map(({ start, end, lines: added }) => ({
        start: start + region.start,
        end: end + region.start,
        lines: added.map(line => (line.endsWith('\n') ? line : line + document.ending(end + region.start))),
    }));
    draft.applyOnTop(document, shifted);
    return shifted[0].start;
}
function regionFor(document, lines, hint) {
    const alike = mostAlike(document, lines);
    const size = oldSide(lines).length;
    const small = document.length <= size + 2 * MARGIN_LINES;
    const hinted = hint !== undefined && hint < document.length ? { start: hint, end: hint + size } : undefined;
    // Among stretches that are equally alike, choosing one would be a guess.
    const core = small ? { start: 0, end: document.length } : alike ? alike.twin === undefined && alike : hinted;
    if (!core)
        return undefined;
    for (let margin = MARGIN_LINES; margin >= 0; margin -= 5) {
        const region = { start: Math.max(0, core.start - margin), end: Math.min(document.length, core.end + margin) };
        const fits = region.end - region.start <= MOST_LINES && document.slice(region.start, region.end).length <= MOST_CHARACTERS;
        if (fits)
            return region;
    }
    return undefined;
}
/** Applies an answer to the region alone, so that nothing else can change. */
function editRegion(path, region, offset, answer) {
    const edits = answer.length > patch_encoding/* MAX_REPLY_BYTES */.Kf ? [] : parseEdits(stripReasoning(answer));
    if (edits.length === 0)
        return 'The answer holds no edit.';
    const draft = new Draft(region, new Effort());
    const isThisFile = (name) => `/${path}`.endsWith(`/${(0,paths/* normalizePath */.Fd)(name)}`);
    for (const edit of edits) {
        if (edit.problem)
            return `The answer ${edit.problem}.`;
        if (edit.action !== 'edit' || edit.executable !== undefined || !(edit.guessed || edit.names.some(isThisFile))) {
            return `The answer may only edit the lines shown of ${path}.`;
        }
        for (const hunk of edit.hunks) {
            try {
                const placed = draft.apply(path, { ...hunk, start: hunk.start === undefined ? undefined : hunk.start - offset });
                if (placed && refused(placed))
                    return `Within the lines shown, the answer ${placed.reason}.`;
            }
            catch (error) {
                if (error instanceof EffortSpent)
                    return 'The answer is too large.';
                throw error;
            }
        }
    }
    const after = splitLines(draft.text);
    const splices = lineEdits(splitLines(region), after).map(({ start, end, newStart, newEnd }) => ({
        start,
        end,
        lines: after.slice(newStart, newEnd),
    }));
    return splices.length > 0 ? splices : 'The answer changes nothing.';
}
/**
 * Says how an answer departs from what the hunk set out to do. It may add or remove twice the hunk's lines, plus two.
 * It needs half of the words that the hunk introduces. One word, plus a fifth of its own, may be in neither the hunk
 * nor the region. Each line that it changes must resemble one of the hunk's.
 */
function strays(hunk, region, splices) {
    const texts = (sign) => signed(hunk, sign).flatMap(line => (isBlank(line) ? [] : [line.text]));
    const filled = (lines) => lines.filter(line => line.trim() !== '');
    const vocabulary = (lines) => new Set(lines.flatMap(words));
    const [meantOut, meantIn] = [texts('-'), texts('+')];
    const out = filled(splices.flatMap(splice => region.slice(splice.start, splice.end)));
    const written = filled(splices.flatMap(splice => splice.lines));
    if (written.length > 2 * meantIn.length + 2)
        return 'The answer adds much more than the hunk does.';
    const shrinks = out.length - written.length;
    if (out.length > 2 * meantOut.length + 2 ||
        shrinks > Math.max(0, meantOut.length - meantIn.length) + Math.min(meantOut.length, 2)) {
        return 'The answer removes more than the hunk does.';
    }
    const [oldWords, writtenWords] = [vocabulary(meantOut), vocabulary(written)];
    const novel = [...vocabulary(meantIn)].filter(word => !oldWords.has(word));
    const known = vocabulary([...region, ...hunk.map(line => line.text)]);
    // A name that the hunk's invented context also has may rightly be replaced by the file's own.
    const contextWords = vocabulary(texts(' '));
    const wanted = novel.filter(word => !contextWords.has(word));
    const absent = wanted.filter(word => !writtenWords.has(word));
    if (absent.length * 2 > wanted.length || (meantIn.length > 0 && written.length === 0)) {
        return 'The answer leaves out what the hunk adds.';
    }
    const foreign = [...writtenWords].filter(word => !known.has(word));
    if (foreign.length > 1 + writtenWords.size / 5)
        return `The answer adds what the hunk does not: ${foreign.slice(0, 5).join(', ')}.`;
    const resembles = (line, others) => others.some(other => similarity(line, other) >= RELATED);
    const isMeant = ({ start, end, lines }) => {
        const [removed, added] = [filled(region.slice(start, end)), filled(lines)];
        const addsMeant = added.some(line => resembles(line, meantIn) || words(line).some(word => wanted.includes(word)));
        if (added.length > 0)
            return addsMeant && (meantOut.length > 0 || removed.every(line => resembles(line, added)));
        return removed.length === 0 || removed.some(line => resembles(line, meantOut));
    };
    return splices.every(isMeant) ? undefined : 'The answer changes lines that the hunk has nothing to do with.';
}

;// CONCATENATED MODULE: ./src/patch/workspace.ts



/** Each change of a reply is placed in the same files, so their lines are read once. */
const lineKeys = new WeakMap();
/** The files of a source as the edits of one reply leave them, in memory. */
class OpenFiles {
    source;
    effort = new Effort();
    slots = new Map();
    listing;
    constructor(source) {
        this.source = source;
    }
    paths() {
        return (this.listing ??= this.source.paths());
    }
    /** Reads the paths not yet known, in one request. */
    async load(paths) {
        const unknown = [...new Set(paths)].filter(path => !this.slots.has(path));
        if (unknown.length === 0)
            return;
        const found = await this.source.read(unknown);
        for (const path of unknown) {
            const before = found.get(path);
            if (!before || 'refused' in before)
                this.slots.set(path, { file: before });
            else if (before.submodule)
                this.slots.set(path, { file: { refused: 'is a submodule' } });
            else if (isTooLarge(before))
                this.slots.set(path, { file: { refused: TOO_LARGE } });
            else
                this.slots.set(path, { before, file: this.open(path, before) });
        }
    }
    /** What is at a path that has been loaded. */
    get(path) {
        return this.slots.get(path)?.file;
    }
    /** What was at a path before the reply. */
    original(path) {
        return this.slots.get(path)?.before;
    }
    /** The text that the file at a path started from, even if it was renamed or copied since. */
    startingText(path) {
        const { before, file } = this.slots.get(path);
        return before?.text ?? (file && 'draft' in file && file.encoding === 'latin1' ? file.draft.original.text : '');
    }
    set(path, file) {
        this.slots.get(path).file = file;
    }
    open(path, file) {
        const { text, encoding, executable } = file;
        if (!lineKeys.has(file))
            lineKeys.set(file, {});
        return { path, draft: new Draft(text, this.effort, lineKeys.get(file)), encoding, executable, hunks: 0 };
    }
    changes() {
        const changes = [];
        for (const [path, { before, file }] of this.slots) {
            if (file && 'refused' in file)
                continue;
            const after = file && { text: file.draft.text, encoding: file.encoding, executable: file.executable };
            if (before?.text === after?.text && before?.executable === after?.executable)
                continue;
            const origin = file?.renamedFrom;
            const renamed = origin !== undefined && !before && this.original(origin) && !this.get(origin);
            changes.push({
                path,
                ...(before && { before }),
                ...(after && { after }),
                ...(renamed && { renamedFrom: origin }),
            });
        }
        return changes;
    }
}
const TOO_LARGE = `is larger than the limit of ${patch_encoding/* MAX_FILE_BYTES */.gZ / 2 ** 20} MiB`;
function isTooLarge({ text, encoding }) {
    if (text.length * 3 <= patch_encoding/* MAX_FILE_BYTES */.gZ)
        return false;
    return Buffer.byteLength(text, encoding === 'utf16be' ? 'utf16le' : encoding) > patch_encoding/* MAX_FILE_BYTES */.gZ;
}

;// CONCATENATED MODULE: ./src/patch/apply.ts












const FILES_RECONCILED_AT_ONCE = 4;
/** Each hunk costs a call to the model, so a reply with more that do not fit is refused without any. */
const MOST_RECONCILED = 25;
const MOST_DESCRIBED = 10;
/** Whether a text holds an edit in any format, outside its reasoning. */
function containsEdit(text) {
    return parseEdits(stripReasoning(text)).length > 0;
}
/** Works out what a reply does to the files of a source, without writing anything: every edit fits, or none counts. */
async function applyReply(reply, source, options = {}) {
    if (reply.length > patch_encoding/* MAX_REPLY_BYTES */.Kf || Buffer.byteLength(reply) > patch_encoding/* MAX_REPLY_BYTES */.Kf) {
        return refuse(`The reply is larger than the limit of ${patch_encoding/* MAX_REPLY_BYTES */.Kf / 2 ** 20} MiB. Split it`);
    }
    const answer = stripReasoning(options.complete && !reply.endsWith('\n') ? `${reply}\n` : reply);
    const edits = parseEdits(answer);
    if (edits.length === 0) {
        return refuse('The reply holds no edit. Expected a unified diff, SEARCH/REPLACE blocks or "*** Begin Patch"');
    }
    const { problem, warning } = options.complete ? {} : checkEnding(answer, edits);
    if (problem)
        return refuse(problem);
    try {
        const workspace = new OpenFiles(source);
        await workspace.load(edits.flatMap(edit => pathsOf(edit, options.locate)));
        const application = new Application(workspace, options.locate);
        for (const edit of edits)
            await application.carryOut(edit);
        const { failures, placements } = application;
        const misfits = options.reconcile ? await reconcileAll(application, options.reconcile) : application.misfits;
        if (failures.length > 0 || misfits.length > 0)
            return { ok: false, failures: [...failures, ...describeAll(misfits)] };
        const changes = workspace.changes();
        const unwritable = whatCannotBeWritten(changes, workspace, options.savedAs);
        return unwritable.length > 0
            ? { ok: false, failures: unwritable }
            : { ok: true, changes, placements, ...(warning && { warning }) };
    }
    catch (error) {
        if (!(error instanceof EffortSpent))
            throw error;
        return refuse('The reply has too many hunks that need a search of large or repetitive files. Split it');
    }
}
function refuse(reason) {
    return { ok: false, failures: [{ path: '', reason }] };
}
/** Gives the hunks that still do not fit. No model is asked when the reply would be refused whatever it answered. */
async function reconcileAll({ misfits, failures, placements }, reconcile) {
    const hopeless = failures.length > 0 || misfits.some(misfit => misfit.refusal.refusal !== 'missing');
    if (hopeless || misfits.length > MOST_RECONCILED)
        return misfits;
    const files = [...new Set(misfits.map(misfit => misfit.file))];
    const results = await mapConcurrent(files, FILES_RECONCILED_AT_ONCE, async (file) => {
        const own = misfits.filter(misfit => misfit.file === file);
        const placed = [];
        for (const [index, misfit] of own.entries()) {
            const line = await reconcileHunk(file.draft, file.path, misfit.hunk, misfit.refusal, reconcile);
            if (typeof line === 'string') {
                const refusal = { ...misfit.refusal, reason: `${misfit.refusal.reason}; ${line}` };
                return { placed, left: [{ ...misfit, refusal }, ...own.slice(index + 1)] };
            }
            placed.push({ path: file.path, hunk: misfit.number, step: 'reconciled', line: line + 1 });
        }
        return { placed, left: [] };
    });
    placements.push(...results.flatMap(result => result.placed));
    return results.flatMap(result => result.left);
}
/** Finding the nearest lines reads the whole file, so only the first few failures have them. */
function describeAll(misfits) {
    return misfits.map((misfit, index) => describeMisfit(misfit, index < MOST_DESCRIBED));
}
function whatCannotBeWritten(changes, workspace, savedAs) {
    const written = new Set(changes.flatMap(change => (change.after ? [change.path] : [])));
    return changes.flatMap(({ path, after }) => {
        if (!after)
            return [];
        if (isTooLarge(after))
            return [{ path, reason: `${TOO_LARGE} after the edit` }];
        const reason = (0,patch_encoding/* whyUnencodable */.HR)(workspace.startingText(path), after, savedAs);
        if (reason)
            return [{ path, reason }];
        const parent = (0,paths/* foldersAbove */.Zv)(path).find(other => written.has(other));
        return parent === undefined ? [] : [{ path, reason: `is under ${parent}, which the reply writes as a file` }];
    });
}
/**
 * What is wrong with the end of a diff that no fence or tag closes. There are three signs that it was cut off: its
 * last hunk is short of its count, its last line has no line feed, and git, which does neither, seems to have written
 * it. A model's diff may show any of them and be whole, so two are only worth a warning.
 */
function checkEnding(reply, edits) {
    const hunk = edits.at(-1)?.hunks.at(-1);
    if (!hunk?.lacking)
        return {};
    const token = doubtfulToken(reply);
    if (token !== undefined) {
        return {
            problem: `The diff ends in ${token}, which may be a model's end-of-turn token. Remove it, or if the file should hold it, put the diff in a code fence`,
        };
    }
    const { lacking, lines } = hunk;
    const signs = [lacking.old > 0 || lacking.new > 0, !reply.endsWith('\n'), /^diff --git /m.test(reply)];
    const [short] = signs;
    const count = signs.filter(Boolean).length;
    if (count < 2)
        return {};
    // Blank context at the very end is often trimmed away, and nothing is lost with it.
    const mayBeTrimmed = lacking.old === lacking.new && lines.some(isChange) && !isChange(lines.at(-1));
    const sign = short ? 'its last hunk has fewer lines than its "@@" line says' : 'its last line has no line feed';
    if (count === 3 && !mayBeTrimmed)
        return { problem: `The patch is cut off: ${sign}. Copy or download all of it again` };
    return { warning: `The patch may be cut off: ${sign}. Check that the result is complete.` };
}

;// CONCATENATED MODULE: ./src/patch/replacements.ts

// Files are never modified, and a run compares the same two many times, so these results are kept with the file.
const knownLines = new WeakMap();
const knownEdits = new WeakMap();
/** Each line keeps its ending. A file that does not exist has none. */
function replacements_linesOf(file) {
    if (!file)
        return [];
    const lines = knownLines.get(file) ?? splitLines(file.text);
    knownLines.set(file, lines);
    return lines;
}
/** What turns one version of a file into another, from the top down. */
function replacementsOf(before, after) {
    const known = after && knownEdits.get(after);
    if (known && known.before === before)
        return known.replacements;
    const lines = splitLines(after?.text ?? '');
    const replacements = lineEdits(replacements_linesOf(before), lines).map(edit => ({
        ...edit,
        lines: lines.slice(edit.newStart, edit.newEnd),
    }));
    if (after)
        knownEdits.set(after, { before, replacements });
    return replacements;
}

;// CONCATENATED MODULE: ./src/patch/merge.ts

/** A three-way merge by lines. Gives nothing when the sides edit the same line, or insert at one point, differently. */
function mergeTexts(base, ours, theirs, options) {
    return mergeVersions({ text: base }, [{ text: ours }, { text: theirs }], options);
}
/** The same merge for any number of versions of one file. */
function mergeVersions(base, versions, options) {
    const replacements = arrange(base, versions, options);
    if (!replacements)
        return undefined;
    const lines = replacements_linesOf(base);
    const pieces = replacements.flatMap((next, at) => [
        lines.slice(replacements[at - 1]?.end ?? 0, next.start),
        next.lines,
    ]);
    return [...pieces, lines.slice(replacements.at(-1)?.end)].flat().join('');
}
/** Whether the merge would succeed. Its cost does not depend on the length of the file. */
function canMerge(base, versions) {
    return arrange(base, versions) !== undefined;
}
/** Every version's replacements from the top down, or nothing when two conflict. */
function arrange(base, versions, options) {
    const lines = replacements_linesOf(base);
    const all = versions.flatMap(version => replacementsOf(base, version));
    const arranged = [];
    let lineAbove = '\n';
    for (const next of all.sort((a, b) => a.start - b.start || a.end - b.end)) {
        const last = arranged.at(-1);
        if (last?.start === next.start && last.end === next.end) {
            if (last.lines.join('') === next.lines.join(''))
                continue;
            if (!options?.joinInsertions || next.start < next.end)
                return undefined;
        }
        if (last && next.start < last.end)
            return undefined;
        if (next.start > (last?.end ?? 0))
            lineAbove = lines[next.start - 1];
        // One version dropped the final newline and another appended to the file: merged, two lines would become one.
        if (next.lines.length > 0 && !lineAbove.endsWith('\n'))
            return undefined;
        lineAbove = next.lines.at(-1) ?? lineAbove;
        arranged.push(next);
    }
    return arranged;
}

;// CONCATENATED MODULE: ./src/patch/combine.ts


/** What several edits of the same files do together, or nothing when they overlap. */
function combine_combine(edits, options) {
    const combined = versionsByPath(edits)?.map(({ first, versions }) => {
        const { before, after } = first;
        if (!before || !after || versions.length === 1)
            return first;
        const text = mergeVersions(before, versions, options);
        const { executable } = versions.find(version => version.executable !== before.executable) ?? before;
        return text === undefined ? undefined : { ...first, after: { ...after, text, executable } };
    });
    return combined?.every(file => file !== undefined) ? combined : undefined;
}
/** Whether `combine` would fail, found without writing out any file. */
function overlap(edits) {
    return !versionsByPath(edits)?.every(({ first, versions }) => !first.before || canMerge(first.before, versions));
}
/** Nothing when the edits disagree on whether a file exists, on a new file's content, or on what is a folder. */
function versionsByPath(edits) {
    const byPath = new Map();
    for (const file of edits.flat()) {
        const known = byPath.get(file.path);
        if (!known)
            byPath.set(file.path, { first: file, versions: file.after ? [file.after] : [] });
        else if (known.first.before && known.first.after && file.after)
            known.versions.push(file.after);
        else if (!isSameFile(known.first.after, file.after))
            return undefined;
    }
    const isFile = (path) => byPath.get(path)?.first.after !== undefined;
    return [...byPath.keys()].some(path => isFile(path) && (0,paths/* foldersAbove */.Zv)(path).some(isFile))
        ? undefined
        : [...byPath.values()];
}
/** One edit followed by another that was made on its result. */
function compose(first, second) {
    const earlier = new Map(first.map(file => [file.path, file]));
    const byPath = new Map(earlier);
    for (const file of second) {
        const start = earlier.get(file.path) ?? file;
        const origin = file.renamedFrom && (earlier.get(file.renamedFrom)?.renamedFrom ?? file.renamedFrom);
        byPath.set(file.path, {
            path: file.path,
            before: start.before,
            after: file.after,
            renamedFrom: origin ?? start.renamedFrom,
        });
    }
    const files = [...byPath.values()].filter(file => !isSameFile(file.before, file.after));
    const deleted = new Set(files.filter(file => !file.after).map(file => file.path));
    return files.map(({ renamedFrom, ...file }) => renamedFrom && !file.before && deleted.has(renamedFrom) ? { ...file, renamedFrom } : file);
}
function isSameFile(a, b) {
    return a?.text === b?.text && a?.executable === b?.executable && a?.encoding === b?.encoding;
}
/** The edit that takes this one back. */
function reversed(edit) {
    return edit.map(({ path, before, after }) => ({ path, before: after, after: before }));
}
/** Whether two edits of the same files have the same result. */
function isSameEdit(a, b) {
    return a === b || compose(reversed(a), b).length === 0;
}

;// CONCATENATED MODULE: ./src/patch/diff.ts

/** Computes what the changes really do. A change that leaves its file as it was has no diff. */
function diffFiles(changes, context = 3) {
    const deleted = new Map(changes.filter(change => !change.after).map(change => [change.path, change]));
    const origins = new Map();
    for (const change of changes) {
        const origin = change.renamedFrom === undefined || change.before ? undefined : deleted.get(change.renamedFrom);
        if (!origin || !change.after)
            continue;
        origins.set(change, origin);
        deleted.delete(origin.path);
    }
    return changes.flatMap((change) => {
        const { path, after } = change;
        if (!after && !deleted.has(path))
            return [];
        const origin = origins.get(change);
        const { before, path: oldPath } = origin ?? change;
        if (!origin && before?.text === after?.text && before?.executable === after?.executable)
            return [];
        const kind = origin ? 'renamed' : !before ? 'added' : !after ? 'deleted' : 'modified';
        const edits = replacementsOf(before, after);
        const hunks = group(edits, context).map(members => toHunk(members, replacements_linesOf(before), context));
        const added = edits.reduce((sum, edit) => sum + edit.newEnd - edit.newStart, 0);
        const removed = edits.reduce((sum, edit) => sum + edit.end - edit.start, 0);
        return [{ path, oldPath, kind, before, after, hunks, added, removed }];
    });
}
function group(edits, context) {
    const groups = [];
    for (const edit of edits) {
        const open = groups.at(-1);
        if (open && edit.start - open.at(-1).end <= 2 * context)
            open.push(edit);
        else
            groups.push([edit]);
    }
    return groups;
}
function toHunk(edits, before, context) {
    const first = edits[0];
    const last = edits.at(-1);
    const start = Math.max(0, first.start - context);
    const end = Math.min(before.length, last.end + context);
    const lines = [];
    const emit = (sign, texts) => {
        for (const text of texts) {
            if (text.endsWith('\n'))
                lines.push(sign + text.slice(0, -1));
            else
                lines.push(sign + text, '\\ No newline at end of file');
        }
    };
    let position = start;
    for (const edit of edits) {
        emit(' ', before.slice(position, edit.start));
        emit('-', before.slice(edit.start, edit.end));
        emit('+', edit.lines);
        position = edit.end;
    }
    emit(' ', before.slice(position, end));
    const newStart = first.newStart - (first.start - start);
    const oldLines = end - start;
    const newLines = last.newEnd + (end - last.end) - newStart;
    // As in git, an empty side names the line before it.
    return {
        oldStart: oldLines === 0 ? start : start + 1,
        oldLines,
        newStart: newLines === 0 ? newStart : newStart + 1,
        newLines,
        lines,
    };
}

// EXTERNAL MODULE: ./src/patch/format.ts
var format = __webpack_require__(5995);
;// CONCATENATED MODULE: ./src/patch/memory-source.ts
/** Files held in memory, by path. */
function memorySource(files) {
    const texts = new Map(Object.entries(files));
    const entry = (path) => {
        const text = texts.get(path);
        if (text?.includes('\0'))
            return { refused: 'is a binary file' };
        if (text !== undefined)
            return { text, encoding: 'utf8', executable: false };
        for (const other of texts.keys()) {
            if (other.startsWith(`${path}/`))
                return { refused: 'is a folder' };
            if (path.startsWith(`${other}/`))
                return { refused: `is under ${other}, which is a file` };
        }
        return undefined;
    };
    return {
        paths: async () => [...texts.keys()],
        read: async (paths) => {
            const found = new Map();
            for (const path of paths) {
                const file = entry(path);
                if (file)
                    found.set(path, file);
            }
            return found;
        },
    };
}

;// CONCATENATED MODULE: ./src/patch/index.ts















/***/ }),

/***/ 5734:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fd: () => (/* binding */ normalizePath),
/* harmony export */   Kc: () => (/* binding */ unsafePath),
/* harmony export */   Pf: () => (/* binding */ unquotePath),
/* harmony export */   WG: () => (/* binding */ quotePath),
/* harmony export */   Zv: () => (/* binding */ foldersAbove)
/* harmony export */ });
// HFS+ ignores these when it compares names.
const IGNORED_BY_HFS = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;
// NTFS drops trailing dots and spaces, reads a colon as the start of a stream name, and knows the short name git~1.
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:.*)?$/i;
/** Why a path may never be written, as words that follow the path. */
function unsafePath(path) {
    if (path === '')
        return 'is empty';
    if (/\p{Cc}/u.test(path))
        return 'holds a control character';
    if (/^([/\\]|[a-z]:)/i.test(path))
        return 'is an absolute path';
    const parts = path.split(/[/\\]/);
    if (parts.some(part => /^\.\.[. ]*$/.test(part)))
        return 'leaves the project through ".."';
    if (parts.some(part => GIT_FOLDER.test(part.replace(IGNORED_BY_HFS, ''))))
        return 'is inside ".git"';
    return undefined;
}
/** Drops `./` and doubled slashes from a relative path, and reads a backslash as a slash. */
function normalizePath(path) {
    return path
        .split(/[/\\]/)
        .filter(part => part !== '' && part !== '.')
        .join('/');
}
/** Outermost first: `a/b/c` gives `a` and `a/b`. */
function foldersAbove(path) {
    return [...path.matchAll(/\//g)].map(slash => path.slice(0, slash.index));
}
const ESCAPES = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };
/** Writes a path as git does in a diff header. */
function quotePath(path) {
    if (!/[^ -~]|["\\]/.test(path))
        return path;
    const escaped = Buffer.from(path)
        .toString('latin1')
        .replace(/["\\]/g, '\\$&')
        .replace(/[^ -~]/g, byte => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
    return `"${escaped}"`;
}
function unquotePath(text) {
    if (!/^".*"$/.test(text))
        return text;
    const bytes = Buffer.from(text.slice(1, -1))
        .toString('latin1')
        .replace(/\\([0-3][0-7]{2}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code));
    return Buffer.from(bytes, 'latin1').toString();
}


/***/ })

};
