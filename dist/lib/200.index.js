export const id = 200;
export const ids = [200];
export const modules = {

/***/ 4255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ enclosing),
/* harmony export */   o: () => (/* binding */ endOfBlock)
/* harmony export */ });
/** A line that goes on with the one above although it is not indented further: `{`, `) -> int:`, `where`. */
const GOES_ON = /^\s*(?:[{)\]]|where\b)/;
/** Comments, preprocessor lines and labels stand at any depth, and open nothing. */
const OPENS_NOTHING = /^\s*(?:#|\/[/*]|\*[\s/])|^(?!(?:try|else|finally)\b)\w+:\s*$/;
const LONGEST_OPENING = 12;
const depthOf = (line = '') => (OPENS_NOTHING.test(line) ? -1 : line.search(/\S/));
/**
 * The openings of the blocks that a line is in, by indentation, innermost first. The line itself counts as one. Each
 * is the indexes of its lines, since a function's parameters or its brace may stand on lines of their own.
 */
function enclosing(lines, from) {
    const found = [];
    let depth = Infinity;
    for (let at = from; at >= 0 && depth > 0; at--) {
        const indent = depthOf(lines[at]);
        if (indent < 0 || indent >= depth)
            continue;
        depth = indent;
        found.push(openingAt(lines, at));
    }
    return found;
}
function openingAt(lines, at) {
    const depth = depthOf(lines[at]);
    let first = at;
    const goesOn = () => GOES_ON.test(lines[first]) || depthOf(lines[first]) > depth;
    while (first > 0 && at - first < LONGEST_OPENING && goesOn())
        first--;
    // In C, the return type may have a line to itself.
    if (/^\w+\s*\(/.test(lines[first]) && /^\w[\w *]*\s*$/.test(lines[first - 1] ?? ''))
        first--;
    let last = at;
    const count = (mark) => lines
        .slice(first, last + 1)
        .join('')
        .split(mark).length;
    const isOpen = () => count('(') > count(')') && !/[{:]\s*$/.test(lines[last]);
    while (last + 1 < lines.length && last - first < LONGEST_OPENING && isOpen())
        last++;
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
/** The index of the last line of the block that a line opens, looking at most `limit` lines ahead. */
function endOfBlock(lines, start, limit) {
    const depth = depthOf(lines[start]);
    let end = start;
    for (let at = start + 1; at < Math.min(lines.length, start + limit); at++) {
        const indent = depthOf(lines[at]);
        if (indent < 0)
            continue;
        if (indent <= depth && !GOES_ON.test(lines[at]))
            return /^\s*(?:\}|end\b)/.test(lines[at]) ? at : end;
        end = at;
    }
    return end;
}


/***/ }),

/***/ 383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   cB: () => (/* binding */ isCompound),
/* harmony export */   eI: () => (/* binding */ declaredIn),
/* harmony export */   kM: () => (/* binding */ definitionsIn),
/* harmony export */   wy: () => (/* binding */ mentions),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
const NAME = '([A-Za-z_$][\\w$]*)';
const DECLARATION = new RegExp(`(?:^|\\s)(?:function\\*?|def|cdef|class|interface|enum|struct|trait|type|fn|fun|mod|module|record|namespace|macro_rules!|#define|func(?:\\s*\\([^)]*\\))?)\\s+${NAME}`);
const VARIABLE = new RegExp(`(?:^|\\s)(?:const|let|var|val|static)\\s+(?:mut\\s+)?${NAME}\\s*(?:[:=;]|\\w+\\s*(?:=|$))`);
const METHOD = new RegExp(`^\\s*(?:[\\w<>[\\],*&:?]+\\s+)*\\*?${NAME}\\s*\\([^;()]*\\)[^;=()]*\\{\\s*$`);
/** A function of C or C++ whose brace is on a later line. Without indentation, it cannot be a call. */
const UNBRACED = new RegExp(`^(?:[\\w<>[\\],*&:]+\\s+)+\\**${NAME}\\([^;]*$`);
/** The same, below a line with its return type. The type of its first parameter tells it from a call. */
const UNTYPED = new RegExp(`^${NAME} ?\\((?:void\\)|(?!(?:new|await|not)\\b)(?:\\w+ +\\**)+\\w+[,)[])[^;]*$`);
const ASSIGNMENT = new RegExp(`^\\s*(?:(?:public|private|protected|readonly|pub)\\s+)*(?:self\\.|this\\.|")?${NAME}"?\\??\\s*[:=](?![=:])`);
const IMPORT = /^\s*(?:import|from\s+\S+\s+import|(?:pub\s+)?use|using|#include)\b|\brequire\(|^\s*"[\w./-]+"\s*$/;
const COMMENT = /^\s*(?:\/\/|\/\*|\*\s|\*$|#(?![a-z[!])|--\s|<!--)/;
/** Documentation says "the class which" too. */
const SENTENCE = /^\s*(?:[A-Za-z]+,? ){5}/;
/** A string, which may go on in the next line, or a comment after code. A lone apostrophe may be a lifetime of Rust. */
const STRING_OR_COMMENT = /""".*?(?:"""|$)|'''.*?(?:'''|$)|(["`])(?:\\.|(?!\1)[^\\])*(?:\1|\\?$)|'(?:\\.|[^'\\])*'|\s(?:\/\/|# ).*|\/\*.*?(?:\*\/|$)/g;
/** The plain words that may stand before a declaration. After any other, the line is a sentence in a long string. */
const MODIFIERS = new Set(`export default declare async pub public private protected internal fileprivate static abstract final sealed open data
   typedef const unsafe extern inline override suspend partial readonly local case enum annotation inner value operator
   infix implicit mutating virtual friend return new`.split(/\s+/));
const KEYWORDS = new Set('if else for while switch match catch try with return function func import from as use using include require const let var type pub self this default'.split(' '));
/** Longer lines are data or minified code. */
const LONGEST_LINE = 400;
function isProse(path) {
    return /\.(md|mdx|rst|txt|adoc)$/i.test(path);
}
function isCode(line) {
    return !COMMENT.test(line);
}
/** A name with an inner capital or an underscore is not an everyday word. */
function isCompound(name) {
    return /[a-z][A-Z]|\w_\w/.test(name);
}
function mentions(text, name) {
    if (!text.includes(name))
        return false;
    return new RegExp(`(?<![\\w$])${name.replace(/[^\w]/g, '\\$&')}(?![\\w$])`).test(text);
}
function definitionsIn(line) {
    if (line.length > LONGEST_LINE || !isCode(line))
        return [];
    const code = withoutText(line);
    if (IMPORT.test(line) && (IMPORT.test(code) || code.trim() === '""')) {
        const names = line.match(/[A-Za-z_$][\w$]*/g) ?? [];
        return names.filter(name => !KEYWORDS.has(name)).map(name => ({ name, local: true }));
    }
    const indented = /^\s/.test(line);
    const declared = declarationIn(code);
    const variable = VARIABLE.exec(code)?.[1];
    const assigned = ASSIGNMENT.exec(line)?.[1];
    const name = declared ?? variable ?? functionIn(code) ?? assigned;
    if (!name || KEYWORDS.has(name))
        return [];
    const local = !declared && indented && (name === variable || (name === assigned && !isCompound(name)));
    const callable = name !== assigned && (name !== variable || line.includes('=>'));
    return [{ name, local, parameters: callable ? parametersOf(line.slice(line.indexOf(name))) : undefined }];
}
/** The function, the type or the top-level variable that a line defines: what an outline of its file would list. */
function declaredIn(line) {
    if (line.length > LONGEST_LINE)
        return undefined;
    const code = withoutText(line);
    const topLevel = /^\s/.test(line) ? undefined : (VARIABLE.exec(code) ?? ASSIGNMENT.exec(line))?.[1];
    const name = declarationIn(code) ?? functionIn(code) ?? topLevel;
    return name && !KEYWORDS.has(name) && isCode(line) && !IMPORT.test(line) && !SENTENCE.test(line) ? name : undefined;
}
/** Strings and comments declare nothing, whatever words they hold. */
function withoutText(line) {
    return line.replace(STRING_OR_COMMENT, text => (/^["'`]/.test(text) ? '""' : ' '));
}
function declarationIn(code) {
    const match = DECLARATION.exec(code);
    if (!match)
        return undefined;
    const wordBefore = /(?:^|\s)([A-Z]?[a-z]+),?$/.exec(code.slice(0, match.index))?.[1];
    const wordsFollow = /^(?:,? [a-z]+){3}|^\.$/.test(code.slice(match.index + match[0].length));
    return wordsFollow || (wordBefore && !MODIFIERS.has(wordBefore)) ? undefined : match[1];
}
/** A function that no keyword announces, as in C, Java and the methods of JavaScript. */
function functionIn(line) {
    return line.includes('(') ? (METHOD.exec(line) ?? UNBRACED.exec(line) ?? UNTYPED.exec(line))?.[1] : undefined;
}
function parametersOf(signature) {
    const list = /\(([^()]*)\)/.exec(signature)?.[1];
    if (list === undefined)
        return undefined;
    const parameters = list
        .replace(/<[^<>]*>|\[[^[\]]*\]|\{[^{}]*\}/g, '_')
        .split(',')
        .filter(text => text.trim());
    return { required: parameters.filter(text => !/[=?]|^\s*\*|\.\.\./.test(text)).length, all: parameters.length };
}


/***/ }),

/***/ 3805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RT: () => (/* binding */ renderHits),
/* harmony export */   g: () => (/* binding */ inReadingOrder),
/* harmony export */   pZ: () => (/* binding */ readHits)
/* harmony export */ });
/* harmony import */ var _code_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(383);
/* harmony import */ var _code_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5756);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _regions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7930);




const LONGEST_LINE = 240;
/** Source before tests, and tests before prose. */
function inReadingOrder(hits) {
    const files = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(hits, hit => hit.path)].map(([path, ofFile]) => ({
        key: `${(0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(path) ? 2 : Number((0,_code_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .servesTests */ .cE)(path))}${path}`,
        ofFile,
    }));
    return files.sort((a, b) => (a.key < b.key ? -1 : 1)).flatMap(({ ofFile }) => ofFile);
}
/** Reads the files of these hits, and leaves out any that turns out not to be text. */
async function readHits(files, hits) {
    const byPath = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(hits, hit => hit.path);
    const entries = await files.read([...byPath.keys()]);
    return [...byPath].flatMap(([path, ofFile]) => {
        const entry = entries.get(path);
        const lines = entry && 'text' in entry ? shownLinesOf(entry) : [];
        return ofFile.filter(({ line }) => line <= lines.length).map(({ line }) => ({ path, line, lines }));
    });
}
/** Many searches find the same large file, so its lines are kept with it. */
const shownLines = new WeakMap();
function shownLinesOf(file) {
    const lines = shownLines.get(file) ?? (0,_regions_js__WEBPACK_IMPORTED_MODULE_2__/* .tidy */ .DZ)(file.text).replace(/\n$/, '').split('\n');
    shownLines.set(file, lines);
    return lines;
}
/** Hits as grep prints them: a path, then `12: a hit` and `13- a line beside it`, with `reach` lines on each side. */
function renderHits(hits, reach, text = '') {
    const blocks = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(hits, hit => hit.path)].map(([path, ofFile]) => {
        const { lines } = ofFile[0];
        const found = new Set(ofFile.map(hit => hit.line));
        const around = (line) => Array.from({ length: 2 * reach + 1 }, (_, at) => line - reach + at);
        const numbers = [...new Set([...found].flatMap(around))].filter(line => line >= 1 && line <= lines.length);
        const rows = numbers
            .sort((a, b) => a - b)
            .map((line, at) => {
            const gap = reach > 0 && at > 0 && numbers[at - 1] !== line - 1 ? '…\n' : '';
            return `${gap}${line}${found.has(line) ? ':' : '-'} ${excerpt(lines[line - 1], text)}`;
        });
        return [(0,_regions_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(path), ...rows].join('\n');
    });
    return blocks.join('\n\n');
}
/** Of a long line, the part that holds the text. */
function excerpt(line, text) {
    const at = line.indexOf(text);
    const from = at + text.length >= LONGEST_LINE ? Math.max(0, at - LONGEST_LINE / 4) : 0;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(from > 0 ? `…${line.slice(from).replace(/^[\udc00-\udfff]/, '')}` : line, LONGEST_LINE);
}


/***/ }),

/***/ 5455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ lookUpsOf),
  p: () => (/* binding */ nothingSeen)
});

// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/code/blocks.ts
var blocks = __webpack_require__(4255);
// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
;// CONCATENATED MODULE: ./src/code/outline.ts


/** A comment, a decorator or an attribute, which belongs to the definition below it. */
const LEADS_IN = /^\s*(?:\/\/|\/?\*|#|@)/;
/** What a file defines, as `12 parse, 40 Reader`. */
function outlineOf(lines) {
    return lines.flatMap((line, at) => ((0,definitions/* declaredIn */.eI)(line) ? `${at + 1} ${(0,definitions/* declaredIn */.eI)(line)}` : [])).join(', ');
}
/** The first and last line, from 1, of each definition of a name. `Reader.parse` is the `parse` that belongs to `Reader`. */
function definitionsOf(qualified, lines) {
    const [name = '', owner] = qualified
        .replace(/\(\)$/, '')
        .split(/\.|::|#/)
        .reverse();
    const mentioning = [...lines.keys()].filter(at => (0,definitions/* mentions */.wy)(lines[at], name));
    const opensWithName = (line) => /^\s*(?:(?:public|private|protected|static|async|override)\s+)*$/.test(line.slice(0, line.indexOf(name))) &&
        /[({]\s*$/.test(line);
    // From the surest sign of a definition to the weakest.
    const signs = [
        (line) => (0,definitions/* declaredIn */.eI)(line) === name,
        (line) => (0,definitions/* definitionsIn */.kM)(line).some(found => found.name === name),
        opensWithName,
    ];
    const starts = signs.map(sign => mentioning.filter(at => sign(lines[at]))).find(found => found.length > 0) ?? [];
    const owned = starts.filter(at => owner &&
        (0,blocks/* enclosing */.f)(lines, at)
            .flat()
            .some(above => (0,definitions/* mentions */.wy)(lines[above], owner)));
    return (owned.length > 0 ? owned : starts).map(start => {
        let first = start;
        while (LEADS_IN.test(lines[first - 1] ?? ''))
            first--;
        return [first + 1, (0,blocks/* endOfBlock */.o)(lines, start, Infinity) + 1];
    });
}

// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/context/hits.ts
var context_hits = __webpack_require__(3805);
// EXTERNAL MODULE: ./src/context/kinds.ts
var kinds = __webpack_require__(4984);
// EXTERNAL MODULE: ./src/context/regions.ts
var regions = __webpack_require__(7930);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/patch/paths.ts
var patch_paths = __webpack_require__(5734);
// EXTERNAL MODULE: ./src/context/path-index.ts
var path_index = __webpack_require__(3581);
;// CONCATENATED MODULE: ./src/context/requests.ts



const MOST_REQUESTS = 100;
const MOST_FROM_FOLDER = 10;
/** Reads the paths that a model names: `path`, `path:12`, `path:10-200`, `path#name`, a folder, a path's end. */
async function resolveRequests(requests, source) {
    const paths = await source.paths();
    const known = new Set(paths);
    const wanted = new Map();
    const unavailable = [];
    const find = (written) => {
        const path = (0,patch_paths/* normalizePath */.Fd)(written);
        const exact = [path, source.prefix + path].find(candidate => known.has(candidate));
        if (exact)
            return [exact];
        const local = path.startsWith(source.prefix) ? path : source.prefix + path;
        const hidden = (0,patch/* unsafePath */.Kc)(written) ? undefined : source.policy.whyHidden(local);
        if (hidden)
            return hidden;
        const inside = paths.filter(other => other.startsWith(`${local}/`));
        if (inside.length > 0)
            return inside.slice(0, MOST_FROM_FOLDER);
        const close = (0,path_index/* indexPaths */.N)(paths.filter(other => other.endsWith(path.slice(path.lastIndexOf('/') + 1)))).closest(path);
        const fitting = close.paths.filter(other => other.endsWith(`/${path}`) || (isRooted(written) && `/${path}`.endsWith(`/${other}`)));
        if (fitting.length > 1)
            return `could be any of ${fitting.slice(0, 5).join(', ')}`;
        return fitting.length === 1 ? fitting : ((0,patch/* unsafePath */.Kc)(written) ?? [local]);
    };
    for (const request of [...new Set(requests)].slice(0, MOST_REQUESTS)) {
        const { path: written, ranges = [], names = [] } = known.has(request) ? { path: request } : parseRequest(request);
        const found = find(written);
        if (typeof found === 'string')
            unavailable.push({ path: written, reason: found });
        for (const path of typeof found === 'string' ? [] : found) {
            const file = wanted.get(path) ?? { path, ranges: [], names: [] };
            wanted.set(path, { path, ranges: [...file.ranges, ...ranges], names: [...file.names, ...names] });
        }
    }
    return { wanted: [...wanted.values()], unavailable };
}
function isRooted(path) {
    return /^(?:[/\\]|[a-z]:)/i.test(path);
}
function parseRequest(request) {
    const bare = request.trim().replace(/^[`"']|[`"']$/g, '');
    const [, path, first, last] = /^(.+?)(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/.exec(bare) ?? [];
    if (path === undefined) {
        const [, file = bare, name] = /^(.+?)#([^/]+)$/.exec(bare) ?? [];
        return { path: file, names: name ? [name] : [] };
    }
    const [from, to] = [Number(first), Number(last ?? first)];
    return { path, ranges: [[Math.min(from, to), Math.max(from, to)]] };
}

;// CONCATENATED MODULE: ./src/context/look-up.ts
// Answers a model that asks to search, read or run something before it replies.









function nothingSeen() {
    return { searches: new Set(), paths: new Set(), runs: [] };
}
const MOST_SEARCHES = 12;
const MOST_RUNS = 6;
const MOST_HITS = 400;
/** In tokens. Up to this size, hits come with two lines on each side, and beyond it with one. */
const ROOMY = 2500;
/** In tokens: kept free in each result, for its tag and its note. */
const FRAME = 60;
/** The lines shown on each side of a line that is asked for alone, and from the top of a file that is too large. */
const AROUND_LINE = 20;
/** Answers the look-ups of one question, until its rounds are spent. */
function lookUpsOf({ lookUps, notify }, step, source) {
    let left = lookUps;
    /** For each search that had more hits than were shown, how many have been. Asking again shows the next. */
    const passed = new Map();
    async function answer({ search, files, run }, room) {
        const asked = [...search.map(({ text }) => `"${text}"`), ...files].join(', ');
        if (asked)
            notify({ type: 'step', step, message: `Looking up ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(asked), 300)}` });
        const lines = search.flatMap(one => one.text.split(/[\r\n\0]+/).map(text => ({ ...one, text })));
        const searches = [...new Map(lines.filter(({ text }) => text.trim()).map(one => [keyOf(one), one])).values()];
        const { wanted, unavailable } = await resolveRequests(files, source.files);
        const tasks = [
            ...searches.slice(0, MOST_SEARCHES).map(one => (budget) => showHits(source, one, budget, passed)),
            ...wanted.map(file => (budget) => showWanted(source, file, budget)),
            ...run.slice(0, MOST_RUNS).map(command => (budget) => showRun(source, command, budget)),
        ];
        const results = unavailable.map(({ path, reason }) => refusal(path, reason));
        room = Math.min(room, source.limits.round) - FRAME - (0,regions/* costOf */.ho)(results.join('\n'));
        let skipped = Math.max(0, searches.length - MOST_SEARCHES) + Math.max(0, run.length - MOST_RUNS);
        for (const [at, task] of tasks.entries()) {
            // Each may take twice its equal share, since most take far less.
            const budget = Math.floor(Math.min(room, Math.max(5 * FRAME, (2 * room) / (tasks.length - at + 1)))) - FRAME;
            if (budget > 0)
                results.push(await task(budget));
            else
                skipped++;
            room -= budget > 0 ? (0,regions/* costOf */.ho)(results.at(-1)) : 0;
        }
        return (0,core_text/* sections */.V0)((source.escape ?? String)((0,core_text/* sections */.V0)(...results)), skipped > 0 && `There was no room for ${skipped} more of these. Ask for fewer at once.`, --left > 0
            ? `You may look things up ${(0,core_text/* plural */.LS)(left, 'more time')}.`
            : 'That was the last round of look-ups. Give your answer now.');
    }
    return lookUp => left > 0
        ? { answer: room => answer(lookUp, room) }
        : { problem: 'No more can be looked up. Answer from what you have been shown.' };
}
function keyOf(search) {
    return `${search.in ?? ''}\0${search.text}`;
}
async function showHits(source, search, room, passed) {
    const { files, seen, limits } = source;
    const { text } = search;
    seen.searches.add(text);
    const isWanted = search.in ? (0,globs/* matchGlobs */.j)([search.in], files.prefix, { wide: true }) : () => true;
    const all = (0,context_hits/* inReadingOrder */.g)((await files.search(text)).filter(({ path }) => isWanted(path)));
    const from = passed.get(keyOf(search)) ?? 0;
    const read = await (0,context_hits/* readHits */.pZ)(files, all.slice(from, from + MOST_HITS));
    const paths = new Set(read.map(hit => hit.path));
    const unwanted = new Set([...paths].filter(path => whyLeftOut(source, path)));
    const hits = read.filter(({ path }) => !unwanted.has(path));
    const budget = Math.min(room, limits.search);
    const reach = (0,regions/* costOf */.ho)((0,context_hits/* renderHits */.RT)(hits, 2, text)) <= Math.min(budget, ROOMY) ? 2 : 1;
    let count = hits.length;
    for (let cost; count > 0 && (cost = (0,regions/* costOf */.ho)((0,context_hits/* renderHits */.RT)(hits.slice(0, count), reach, text))) > budget;)
        count = Math.min(count - 1, Math.floor((count * budget) / cost));
    const shown = hits.slice(0, count);
    for (const { path } of shown)
        seen.paths.add(path);
    const next = hits[count];
    const end = next ? all.findIndex(({ path, line }) => path === next.path && line === next.line) : from + MOST_HITS;
    const rest = Math.max(0, all.length - end);
    passed.set(keyOf(search), rest > 0 ? end : 0);
    const body = (0,core_text/* sections */.V0)((0,context_hits/* renderHits */.RT)(shown, reach, text) || (rest === 0 && unwanted.size === 0 && 'No hits.'), unwanted.size > 0 && `Not shown: the hits in ${(0,core_text/* plural */.LS)(unwanted.size, 'generated or lock file')}.`, rest > 0 && `${(0,core_text/* plural */.LS)(rest, 'more hit')} left out. Narrow the search, or repeat it for the next ones.`);
    return (0,tags/* verbatim */.Bj)('found', { text: (0,core_text/* shorten */.ml)(text, 100), in: search.in && (0,core_text/* shorten */.ml)(search.in, 100) }, body);
}
async function showWanted(source, { path, ranges, names }, room) {
    const { files, seen, ranking, limits } = source;
    const entry = (await files.read([path])).get(path) ?? { refused: 'does not exist' };
    // A file that is missing counts too: adding it may be the fix.
    if (!files.policy.whyHidden(path))
        seen.paths.add(path);
    if ('refused' in entry)
        return refusal(path, entry.refused);
    const leftOut = whyLeftOut(source, path);
    if (leftOut)
        return refusal(path, `${leftOut}${ranking ? ', and neither the goal nor "paths" names it' : ''}`);
    const budget = Math.min(room, limits.item);
    const label = { path, readOnly: ranking && files.policy.whyNotEditable(path) !== undefined };
    const text = (0,regions/* tidy */.DZ)(entry.text);
    const lines = text.split('\n');
    const defined = names.map(name => definitionsOf(name, lines));
    const unknown = names.filter((_, at) => defined[at].length === 0);
    const wanted = [
        ...ranges.map(([first, last]) => first === last ? [first - AROUND_LINE, last + AROUND_LINE] : [first, last]),
        ...defined.flat(),
    ];
    const defines = () => `It defines, by line: ${(0,core_text/* shorten */.ml)(outlineOf(lines) || 'nothing', Math.min(budget, ROOMY))}`;
    if (wanted.length + unknown.length > 0) {
        const missing = unknown.length > 0 ? refusal(path, `does not define ${(0,core_text/* shorten */.ml)(unknown.join(', '), 100)}. ${defines()}`) : '';
        return (0,core_text/* sections */.V0)((0,regions/* renderLines */.ET)(label, text, wanted, budget - (0,regions/* costOf */.ho)(missing)), missing);
    }
    const whole = (0,regions/* renderFile */.VB)(label, text);
    if ((0,regions/* costOf */.ho)(whole) <= budget)
        return whole;
    const rest = refusal(path, `is too large to show whole. Ask for lines, or for a name. ${defines()}`);
    return (0,core_text/* sections */.V0)((0,regions/* renderLines */.ET)(label, text, [[1, AROUND_LINE]], budget - (0,regions/* costOf */.ho)(rest)), rest);
}
async function showRun({ run, seen, limits }, command, room) {
    if (!run)
        return (0,tags/* verbatim */.Bj)('unavailable', {}, 'No command can be run here. Search and read instead.');
    const result = await run(command);
    seen.runs.push(result);
    const ended = (0,failure/* howItEnded */.qQ)({ ...result, command: '' }).slice(3);
    return (0,tags/* verbatim */.Bj)('output', { command: ended }, withinLength(result.output, Math.min(room, limits.item)) || '(nothing)');
}
/** The start of an output, which may be a file that was printed, and then its errors and its end. */
function withinLength(output, tokens) {
    const characters = Math.floor((output.length * tokens) / (0,regions/* costOf */.ho)(output));
    if (output.length <= characters)
        return output;
    const start = output.slice(0, output.lastIndexOf('\n', characters * 0.6) + 1);
    const rest = output.slice(start.length);
    const note = `[Too long. Of the last ${(0,core_text/* plural */.LS)(rest.trimEnd().split('\n').length, 'line')}, all but these are left out:]`;
    return `${start}${note}\n${(0,failure/* usefulPart */.Ch)(rest, characters - start.length - note.length)}`;
}
/** The writer is kept from files that a tool writes. A judge may need one, such as a caller that was generated. */
function whyLeftOut({ ranking }, path) {
    return ranking ? ranking.whyLeftOut(path) : (0,kinds/* whyMachineMade */.B)(path, Buffer.of());
}
function refusal(path, reason) {
    return (0,tags/* verbatim */.Bj)('unavailable', {}, `${(0,regions/* listed */.KE)((0,core_text/* shorten */.ml)(path, 300))} ${reason}`);
}


/***/ }),

/***/ 3581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ indexPaths),
/* harmony export */   P: () => (/* binding */ moduleParts)
/* harmony export */ });
const PACKAGE_FILE = /^(?:__init__|index|mod)$/;
function moduleParts(path) {
    const parts = path.replace(/(?<=[^/])\.[^./]*$/, '').split('/');
    return parts.length > 1 && PACKAGE_FILE.test(parts.at(-1) ?? '') ? parts.slice(0, -1) : parts;
}
function indexPaths(paths) {
    const byStem = new Map();
    const add = (key, path) => byStem.get(key)?.push(path) ?? byStem.set(key, [path]);
    for (const path of paths) {
        const key = stemOf(path.slice(path.lastIndexOf('/') + 1));
        add(key, path);
        if (PACKAGE_FILE.test(key) && path.includes('/'))
            add(stemOf(path.split('/').at(-2) ?? ''), path);
    }
    const closest = (wanted, split) => {
        const best = { paths: [], parts: 0 };
        for (const path of byStem.get(stemOf(wanted.at(-1) ?? '')) ?? []) {
            const parts = split(path);
            let shared = 0;
            while (shared < parts.length && parts.at(-1 - shared) === wanted.at(-1 - shared))
                shared++;
            if (shared > best.parts)
                Object.assign(best, { paths: [], parts: shared });
            if (shared > 0 && shared === best.parts)
                best.paths.push(path);
        }
        const whole = best.paths.filter(path => split(path).length === best.parts);
        return whole.length > 0 && best.parts > 1 ? { ...best, paths: whole } : best;
    };
    return {
        closest: written => closest(written.split(/[\\/]+/), path => path.split('/')),
        closestModule: parts => closest(parts, moduleParts),
    };
}
function stemOf(name) {
    const dot = name.indexOf('.', 1);
    return dot < 0 ? name : name.slice(0, dot);
}


/***/ }),

/***/ 7930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   ET: () => (/* binding */ renderLines),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   VB: () => (/* binding */ renderFile),
/* harmony export */   ho: () => (/* binding */ costOf)
/* harmony export */ });
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5734);
// How files, and stretches of them, are written in a request.



const LONGEST_LINE = 2000;
/** A gap of this many lines costs less to show than to skip. */
const SHORT_GAP = 3;
/** A file's text as a model should see it. Edits keep the real line endings and byte-order mark all the same. */
function tidy(text) {
    return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
}
function renderFile({ path, readOnly }, text, lines) {
    return (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .verbatim */ .Bj)('file', { path, lines, access: readOnly ? 'read-only' : undefined }, text);
}
/** These lines of a file, for as long as the budget of tokens lasts, and then which of them were left out. */
function renderLines(label, text, ranges, budget) {
    const lines = text.replace(/\n$/, '').split('\n');
    const blocks = [];
    const left = [];
    const note = () => `No room for lines ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(left)}. Ask for them by their numbers.`;
    const frame = costOf(renderFile(label, '', `${lines.length}-${lines.length} of ${lines.length}`)) + 2;
    let room = budget - costOf(note()) - 20;
    for (const [first, last] of joined(ranges, lines.length)) {
        const shown = [];
        room -= frame;
        for (const line of lines.slice(first - 1, last).map(line => `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(line, LONGEST_LINE)}\n`)) {
            room -= Buffer.byteLength(line) / 3.5;
            if (room < 0)
                break;
            shown.push(line);
        }
        const next = first + shown.length;
        if (shown.length > 0)
            blocks.push(renderFile(label, shown.join(''), `${first}-${next - 1} of ${lines.length}`));
        if (next <= last)
            left.push(`${next}-${last}`);
    }
    return [...blocks, ...(left.length > 0 ? [note()] : [])].join('\n');
}
/** In order, within the file, and with those that nearly touch made one. */
function joined(ranges, count) {
    const within = (line) => Math.max(1, Math.min(line, count));
    const result = [];
    for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
        const previous = result.at(-1);
        if (previous && within(first) - previous[1] <= SHORT_GAP + 1)
            previous[1] = Math.max(previous[1], within(last));
        else
            result.push([within(first), within(last)]);
    }
    return result;
}
/** What a block adds to a request, with the line break that follows it. */
function costOf(block) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateTokens */ .bP)(`${block}\n`);
}
/** A path on a line of its own, where it can neither break the line nor open a tag. */
function listed(path) {
    return (/\p{Cc}/u.test(path) ? (0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .quotePath */ .WG)(path) : path).replaceAll('<', '&lt;');
}


/***/ }),

/***/ 9390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readSavedText)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);


/** The text of a file that a person saved for us to read, without its byte-order mark and with plain line feeds. */
function readSavedText(bytes, { keepEndings, name = 'The file' } = {}) {
    const file = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeFile */ .JG)(bytes);
    if (!file)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${name} is not a text file, or is UTF-16 without a byte-order mark. Save it in UTF-8.`);
    const text = file.text.replace(/^(?:\ufeff|\xef\xbb\xbf)+/, '');
    // With no line feed at all, the carriage returns are the patch's own endings and not a file's.
    return keepEndings && text.includes('\n') ? text : text.replace(/(?<!\r)\r+\n|\r/g, '\n');
}


/***/ }),

/***/ 7038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The path from `root`, unless it lies outside. */
function within(root, path) {
    if (root === undefined)
        return undefined;
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/');
    return inside === '..' || inside.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside) ? undefined : inside;
}


/***/ })

};
