export const id = 515;
export const ids = [515];
export const modules = {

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
/* harmony export */   R: () => (/* binding */ renderHits),
/* harmony export */   p: () => (/* binding */ readHits)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _regions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);


const LONGEST_LINE = 240;
/** Reads the files of these hits, and leaves out any that turns out not to be text. */
async function readHits(files, hits) {
    const byPath = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(hits, hit => hit.path);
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
    const lines = shownLines.get(file) ?? (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(file.text).replace(/\n$/, '').split('\n');
    shownLines.set(file, lines);
    return lines;
}
/** Hits as grep prints them: a path, then `12: a hit` and `13- a line beside it`, with `reach` lines on each side. */
function renderHits(hits, reach, text = '') {
    const blocks = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(hits, hit => hit.path)].map(([path, ofFile]) => {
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
        return [(0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(path), ...rows].join('\n');
    });
    return blocks.join('\n\n');
}
/** Of a long line, the part that holds the text. */
function excerpt(line, text) {
    const at = line.indexOf(text);
    const from = at + text.length >= LONGEST_LINE ? Math.max(0, at - LONGEST_LINE / 4) : 0;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(from > 0 ? `…${line.slice(from).replace(/^[\udc00-\udfff]/, '')}` : line, LONGEST_LINE);
}


/***/ }),

/***/ 9620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ inReadingOrder),
/* harmony export */   h: () => (/* binding */ lookUpsOf)
/* harmony export */ });
/* harmony import */ var _code_definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(383);
/* harmony import */ var _code_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5756);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _hits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3805);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4984);
/* harmony import */ var _regions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7930);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2201);








const MOST_SEARCHES = 12;
const MOST_HITS = 400;
/** In tokens. Up to this size, hits come with two lines on each side, and beyond it with one. */
const ROOMY = 2500;
/** In tokens: kept free in each result, for its tag and its note. */
const FRAME = 60;
/** The lines shown on each side of a line that is asked for alone. */
const AROUND_LINE = 20;
/**
 * Answers the look-ups of one question, round by round. Once the rounds are spent, it gives the problem to tell the
 * model instead.
 */
function lookUpsOf({ lookUps, notify }, step, source) {
    let left = lookUps;
    /** For each search that had more hits than were shown, how many have been. Asking again shows the next. */
    const passed = new Map();
    async function answer({ search, files }, room) {
        const asked = [...search.map(text => `"${text}"`), ...files].join(', ');
        notify({ type: 'step', step, message: `Looking up ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(asked), 300)}` });
        const texts = [...new Set(search.flatMap(text => text.split(/[\r\n\0]+/)).filter(text => text.trim()))];
        const { wanted, unavailable } = await (0,_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveRequests */ .j)(files, source.files);
        const tasks = [
            ...texts.slice(0, MOST_SEARCHES).map(text => (budget) => showHits(source, text, budget, passed)),
            ...wanted.map(file => (budget) => showWanted(source, file, budget)),
        ];
        const results = unavailable.map(({ path, reason }) => refusal(path, reason));
        room = Math.min(room, source.limits.round) - FRAME - (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .costOf */ .ho)(results.join('\n'));
        let skipped = Math.max(0, texts.length - MOST_SEARCHES);
        for (const [at, task] of tasks.entries()) {
            // Each may take twice its equal share, since most take far less.
            const budget = Math.floor(Math.min(room, Math.max(5 * FRAME, (2 * room) / (tasks.length - at + 1)))) - FRAME;
            if (budget > 0)
                results.push(await task(budget));
            else
                skipped++;
            room -= budget > 0 ? (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .costOf */ .ho)(results.at(-1)) : 0;
        }
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .sections */ .V0)((source.escape ?? String)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .sections */ .V0)(...results)), skipped > 0 && `There was no room for ${skipped} more of these. Ask for fewer at once.`, --left > 0
            ? `You may look things up ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(left, 'more time')}.`
            : 'That was the last round of look-ups. Give your answer now.');
    }
    return lookUp => left > 0
        ? { answer: room => answer(lookUp, room) }
        : { problem: 'No more can be looked up. Answer from what you have been shown.' };
}
async function showHits(source, text, room, passed) {
    const { files, seen, limits } = source;
    seen.searches.add(text);
    const all = inReadingOrder(await files.search(text));
    const from = passed.get(text) ?? 0;
    const read = await (0,_hits_js__WEBPACK_IMPORTED_MODULE_2__/* .readHits */ .p)(files, all.slice(from, from + MOST_HITS));
    const paths = new Set(read.map(hit => hit.path));
    const unwanted = new Set([...paths].filter(path => whyLeftOut(source, path)));
    const hits = read.filter(({ path }) => !unwanted.has(path));
    const budget = Math.min(room, limits.search);
    const reach = (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .costOf */ .ho)((0,_hits_js__WEBPACK_IMPORTED_MODULE_2__/* .renderHits */ .R)(hits, 2, text)) <= Math.min(budget, ROOMY) ? 2 : 1;
    let count = hits.length;
    for (let cost; count > 0 && (cost = (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .costOf */ .ho)((0,_hits_js__WEBPACK_IMPORTED_MODULE_2__/* .renderHits */ .R)(hits.slice(0, count), reach, text))) > budget;)
        count = Math.min(count - 1, Math.floor((count * budget) / cost));
    const shown = hits.slice(0, count);
    for (const { path } of shown)
        seen.paths.add(path);
    const next = hits[count];
    const end = next ? all.findIndex(({ path, line }) => path === next.path && line === next.line) : from + MOST_HITS;
    const rest = Math.max(0, all.length - end);
    passed.set(text, rest > 0 ? end : 0);
    const body = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .sections */ .V0)((0,_hits_js__WEBPACK_IMPORTED_MODULE_2__/* .renderHits */ .R)(shown, reach, text) || (rest === 0 && unwanted.size === 0 && 'No hits.'), unwanted.size > 0 && `Not shown: the hits in ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(unwanted.size, 'generated or lock file')}.`, rest > 0 &&
        `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(rest, 'more hit')} left out. Narrow it with a longer text, or search again for the next ones.`);
    return (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_7__/* .verbatim */ .Bj)('found', { text: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)(text, 100) }, body);
}
/** Source before tests, and tests before prose. */
function inReadingOrder(hits) {
    const files = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(hits, hit => hit.path)].map(([path, ofFile]) => ({
        key: `${(0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(path) ? 2 : Number((0,_code_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .servesTests */ .cE)(path))}${path}`,
        ofFile,
    }));
    return files.sort((a, b) => (a.key < b.key ? -1 : 1)).flatMap(({ ofFile }) => ofFile);
}
async function showWanted(source, { path, ranges }, budget) {
    const { files, seen, ranking } = source;
    const entry = (await files.read([path])).get(path) ?? { refused: 'does not exist' };
    // A file that is missing counts too: adding it may be the fix.
    if (!files.policy.whyHidden(path) && !ranking)
        seen.paths.add(path);
    if ('refused' in entry)
        return refusal(path, entry.refused);
    const leftOut = whyLeftOut(source, path);
    if (leftOut)
        return refusal(path, `${leftOut}${ranking ? ', and neither the goal nor "paths" names it' : ''}`);
    const label = { path, readOnly: ranking && files.policy.whyNotEditable(path) !== undefined };
    const text = (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .tidy */ .DZ)(entry.text);
    const lines = text.split(/(?<=\n)/);
    const widened = ranges.map(([first, last]) => first === last ? [first - AROUND_LINE, last + AROUND_LINE] : [first, last]);
    const parts = widened.map(([first, last]) => {
        const [from, to] = [Math.max(1, Math.min(first, lines.length)), Math.min(last, lines.length)];
        return (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .renderFile */ .VB)(label, lines.slice(from - 1, to).join(''), `${from}-${to} of ${lines.length}`);
    });
    const asked = parts.join('\n') || (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .renderFile */ .VB)(label, text);
    const shown = (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .costOf */ .ho)(asked) <= budget ? asked : (0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .showWithin */ .L6)(label, text, { ranges, search: ranking }, budget);
    if (!shown)
        return refusal(path, 'does not fit in "context-tokens" or the budget');
    seen.paths.add(path);
    return shown === asked ? shown : `${shown}\nOnly a part fits. Ask for other lines by their numbers.`;
}
/** The writer is kept from files that a tool writes. A judge may need one, such as a caller that was generated. */
function whyLeftOut({ ranking }, path) {
    return ranking ? ranking.whyLeftOut(path) : (0,_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .whyMachineMade */ .B)(path, Buffer.of());
}
function refusal(path, reason) {
    return (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_7__/* .verbatim */ .Bj)('unavailable', {}, `${(0,_regions_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)(path, 300))} ${reason}`);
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
/* harmony export */   II: () => (/* binding */ showFile),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   L6: () => (/* binding */ showWithin),
/* harmony export */   VB: () => (/* binding */ renderFile),
/* harmony export */   bo: () => (/* binding */ renderOtherPaths),
/* harmony export */   ho: () => (/* binding */ costOf)
/* harmony export */ });
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5734);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9788);




// How much of a line's interest carries to the next. Code is read downwards from a name.
const FADE_DOWN = 0.97;
const FADE_UP = 0.92;
const ASKED = 1e6;
const LONGEST_LINE = 2000;
/** The file whole if it fits the budget, or else its regions around these lines. Empty when nothing fits. */
function showFile(path, text, options) {
    const ranges = options.around.map((line) => [line, line]);
    return showWithin({ path }, tidy(text), { ranges }, options.budget) ?? '';
}
function showWithin(label, text, focus, budget) {
    const whole = renderFile(label, text);
    if (costOf(whole) <= budget)
        return whole;
    const lines = text.replace(/\n$/, '').split('\n');
    const interest = interestByLine(text, lines.length, focus);
    let bytesLeft = budget * 5;
    const longest = Math.max(40, Math.min(LONGEST_LINE, budget));
    const order = Array.from(lines.keys())
        .sort((a, b) => interest[b] - interest[a])
        .filter(line => (bytesLeft -= Math.min(longest, lines[line].length + 1)) >= 0);
    let best;
    for (let [fits, tooMany] = [0, order.length + 1]; tooMany - fits > 1;) {
        const count = (fits + tooMany) >> 1;
        const block = renderLines(label, lines, order.slice(0, count), longest);
        if (costOf(block) <= budget)
            [fits, best] = [count, block];
        else
            tooMany = count;
    }
    return best;
}
function renderLines(label, lines, chosen, longest) {
    const regions = [];
    for (const line of chosen.sort((a, b) => a - b)) {
        const last = regions.at(-1);
        // A short gap costs less to show than to skip.
        if (last && line - last[1] <= 3)
            last[1] = line;
        else
            regions.push([line, line]);
    }
    const blocks = regions.map(([first, last]) => {
        const text = lines.slice(first, last + 1).map(line => `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(line, longest)}\n`);
        return renderFile(label, text.join(''), `${first + 1}-${last + 1} of ${lines.length}`);
    });
    return blocks.join('\n');
}
function interestByLine(text, count, { ranges, search }) {
    const interest = search ? matchesByLine(text, count, search) : new Float64Array(count);
    // The top of a file has its imports, which most edits need.
    interest[0] = interest.reduce((most, value) => Math.max(most, value), 1) * 0.6;
    for (const [first, last] of ranges)
        for (let line = Math.max(1, Math.min(first, count)); line <= Math.min(last, count); line++)
            interest[line - 1] = Math.max(interest[line - 1], ASKED - Math.max(0, line - first) / 100);
    const spread = (from, to, fade) => {
        const near = interest[from];
        // Lines that were asked for by number have a very high interest, which must fade faster to leave room for others.
        interest[to] = Math.max(interest[to], near * (near > 1000 ? 0.8 : fade));
    };
    for (let line = 1; line < count; line++)
        spread(line - 1, line, FADE_DOWN);
    for (let line = count - 1; line > 0; line--)
        spread(line, line - 1, FADE_UP);
    return interest;
}
function matchesByLine(text, count, { terms, scan }) {
    const bytes = Buffer.from(text);
    const found = terms.map(() => new Map());
    let line = 0;
    let lineEnd = bytes.indexOf(10);
    scan(bytes, (term, defined, offset) => {
        for (; lineEnd >= 0 && lineEnd < offset; line++)
            lineEnd = bytes.indexOf(10, lineEnd + 1);
        found[term]?.set(line, Math.max(found[term].get(line) ?? 0, 1 + defined));
    });
    const interest = new Float64Array(count);
    found.forEach((lines, term) => {
        const worth = terms[term].weight * (0,_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .rarity */ .oG)(lines.size, count);
        for (const [at, boost] of lines)
            interest[at] += (worth * boost) / lines.size ** 0.25;
    });
    return interest;
}
/** A file's text as a model should see it. Edits keep the real line endings and byte-order mark all the same. */
function tidy(text) {
    return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
}
function renderFile({ path, readOnly }, text, lines) {
    return (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('file', { path, lines, access: readOnly ? 'read-only' : undefined }, text);
}
/** What a block adds to the context, with the line break that follows it. */
function costOf(block) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateTokens */ .bP)(`${block}\n`);
}
/** A path on a line of its own, where it can neither break the line nor open a tag. */
function listed(path) {
    return (/\p{Cc}/u.test(path) ? (0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .quotePath */ .WG)(path) : path).replaceAll('<', '&lt;');
}
/** As many of the paths as fit, taken from the front and listed in order, and a count of the rest. */
function renderOtherPaths(paths, budget) {
    const wrap = (lines) => (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .tag */ .Tc)('files-not-shown', {}, lines.join('\n'));
    let room = budget - costOf(wrap([`(and ${paths.length} more)`]));
    if (paths.length === 0 || room < 0)
        return undefined;
    const lines = [];
    for (const path of paths) {
        room -= costOf(listed(path));
        if (room < 0)
            break;
        lines.push(listed(path));
    }
    const more = paths.length - lines.length;
    return wrap([...lines.sort(), ...(more > 0 ? [`(and ${more} more)`] : [])]);
}


/***/ }),

/***/ 2201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ resolveRequests)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5734);
/* harmony import */ var _path_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3581);



const MOST_REQUESTS = 100;
const MOST_FROM_FOLDER = 10;
/** Reads the paths that a model names: `path`, `path:12`, `path:10-200`, a folder, a path's end. */
async function resolveRequests(requests, source) {
    const paths = await source.paths();
    const known = new Set(paths);
    const wanted = new Map();
    const unavailable = [];
    const find = (written) => {
        const path = (0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizePath */ .Fd)(written);
        const exact = [path, source.prefix + path].find(candidate => known.has(candidate));
        if (exact)
            return [exact];
        const local = path.startsWith(source.prefix) ? path : source.prefix + path;
        const hidden = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsafePath */ .Kc)(written) ? undefined : source.policy.whyHidden(local);
        if (hidden)
            return hidden;
        const inside = paths.filter(other => other.startsWith(`${local}/`));
        if (inside.length > 0)
            return inside.slice(0, MOST_FROM_FOLDER);
        const close = (0,_path_index_js__WEBPACK_IMPORTED_MODULE_2__/* .indexPaths */ .N)(paths.filter(other => other.endsWith(path.slice(path.lastIndexOf('/') + 1)))).closest(path);
        const fitting = close.paths.filter(other => other.endsWith(`/${path}`) || (isRooted(written) && `/${path}`.endsWith(`/${other}`)));
        if (fitting.length > 1)
            return `could be any of ${fitting.slice(0, 5).join(', ')}`;
        return fitting.length === 1 ? fitting : ((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsafePath */ .Kc)(written) ?? [local]);
    };
    for (const request of [...new Set(requests)].slice(0, MOST_REQUESTS)) {
        const { path: written, ranges } = known.has(request) ? { path: request, ranges: [] } : parseRequest(request);
        const found = find(written);
        if (typeof found === 'string')
            unavailable.push({ path: written, reason: found });
        else
            for (const path of found)
                wanted.set(path, { path, ranges: [...(wanted.get(path)?.ranges ?? []), ...ranges], weight: 1 });
    }
    return { wanted: [...wanted.values()], unavailable };
}
function isRooted(path) {
    return /^(?:[/\\]|[a-z]:)/i.test(path);
}
function parseRequest(request) {
    const bare = request.trim().replace(/^[`"']|[`"']$/g, '');
    const [, path, first, last] = /^(.+?)(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/.exec(bare) ?? [];
    if (path === undefined)
        return { path: bare, ranges: [] };
    const [from, to] = [Number(first), Number(last ?? first)];
    return { path, ranges: [[Math.min(from, to), Math.max(from, to)]] };
}


/***/ }),

/***/ 9359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ SHORTEST_NEEDLE),
/* harmony export */   z: () => (/* binding */ createSkimmer)
/* harmony export */ });
const SHORTEST_NEEDLE = 5;
const WORD = 4;
const SLOTS = 1 << 16;
/**
 * Hashes a file four bytes at a time. However a needle of seven bytes or more lies, one of those steps falls wholly
 * within its last seven, which are more its own than its start. A shorter needle is seen at half its places or more.
 */
function createSkimmer(texts) {
    const marked = new Uint8Array(SLOTS);
    const chains = new Array(SLOTS);
    const slotsOf = texts.map((text, needle) => {
        const bytes = new Uint8Array(Buffer.from(text)).map(byte => byte | 0x20);
        const offsets = [0, 1, 2, 3].map(back => bytes.length - WORD - back).filter(offset => offset >= 0);
        return (bytes.length < SHORTEST_NEEDLE ? [] : offsets).map(offset => {
            const slot = slotOf(new Int32Array(bytes.slice(offset, offset + WORD).buffer)[0]);
            chains[slot] = { needle, bytes, offset, next: chains[slot] };
            marked[slot] = 1;
            return slot;
        });
    });
    const without = (needle, probe) => probe && (probe.needle === needle ? without(needle, probe.next) : { ...probe, next: without(needle, probe.next) });
    return {
        retire(needle) {
            for (const slot of slotsOf[needle] ?? []) {
                chains[slot] = without(needle, chains[slot]);
                marked[slot] = chains[slot] ? 1 : 0;
            }
        },
        skim(given, onFound) {
            const bytes = given.byteOffset % WORD === 0 ? given : new Uint8Array(given);
            const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / WORD));
            for (let at = nextMarked(words, marked, 0); at >= 0; at = nextMarked(words, marked, at + 1))
                check(bytes, at * WORD, chains[slotOf(words[at])], onFound);
        },
    };
}
/** The hot loop. It tests four words in each pass, which is measurably faster than one. */
function nextMarked(words, marked, from) {
    const count = words.length;
    let at = from;
    for (; at + 3 < count; at += 4) {
        const first = marked[slotOf(words[at])] | marked[slotOf(words[at + 1])];
        if (first |
            marked[slotOf(words[at + 2])] |
            marked[slotOf(words[at + 3])])
            break;
    }
    for (; at < count; at++)
        if (marked[slotOf(words[at])] !== 0)
            return at;
    return -1;
}
/** Sixteen bits. Setting a bit in each byte first makes capitals small. */
function slotOf(word) {
    return Math.imul(word | 0x20202020, 0x1e3779b1) >>> 16;
}
function check(bytes, at, chain, onFound) {
    for (let probe = chain; probe; probe = probe.next) {
        const start = at - probe.offset;
        const wanted = probe.bytes;
        if (start < 0 || start + wanted.length > bytes.length)
            continue;
        let same = 0;
        while (same < wanted.length && (bytes[start + same] | 0x20) === wanted[same])
            same++;
        if (same === wanted.length)
            onFound(probe.needle);
    }
}


/***/ }),

/***/ 9788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   fd: () => (/* binding */ termsOf),
/* harmony export */   oG: () => (/* binding */ rarity)
/* harmony export */ });
/* harmony import */ var _skim_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9359);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5082);


const MOST_TERMS = { word: 150, identifier: 100, pair: 100, quote: 60 };
const LONGEST_KEY = 64;
const QUOTE_WORDS = 4;
const IDENTIFIER = /[\p{L}\p{M}\d_]+/gu;
const MESSAGE = /(?:Error|Exception|Warning|error|panic|fatal)\w*: (.{12,200})|"([^"]{12,200})"|(?<!\w)'([^']{12,200})'/g;
function termsOf(goal) {
    const terms = new Map();
    const inTitle = new Set();
    (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .goalLines */ .TF)(goal).forEach(({ text, weight }, index) => {
        const line = text
            .replace(/https?:\/\/[^\s/]+/g, ' ')
            .replace(/(?:[A-Z]:|~)?[\\/]\S{0,200}[\\/](?:site-packages|dist-packages|node_modules)[\\/]/g, ' ');
        for (const found of termsIn(line)) {
            if (found.key.length < 2 || found.key.length > LONGEST_KEY)
                continue;
            const term = terms.get(found.key) ?? { ...found, weight: 0 };
            term.weight += weight;
            term.named ||= found.named;
            if (term.kind === 'pair')
                Object.assign(term, { kind: found.kind, spelling: found.spelling });
            terms.set(term.key, term);
            if (index === 0)
                inTitle.add(term.key);
        }
    });
    // However long the body is, it must not drown the title.
    const titleBoost = Math.min(2, Math.max(1, terms.size / (inTitle.size * 6)));
    const room = { ...MOST_TERMS };
    return [...terms.values()]
        .map(term => ({
        ...term,
        weight: ((term.weight * 4) / (term.weight + 3)) * (inTitle.has(term.key) ? titleBoost : 1),
    }))
        .sort((a, b) => b.weight - a.weight)
        .filter(term => room[term.kind]-- > 0);
}
/** What a term is worth when this many of the total hold it: BM25's inverse document frequency. */
function rarity(holders, total) {
    return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}
function* termsIn(line) {
    let previous;
    for (const { 0: identifier, index } of line.matchAll(IDENTIFIER)) {
        const words = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(identifier);
        const telling = words.filter(word => !(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isFiller */ .Bl)(word) && !/^\d{1,2}$/.test(word));
        const end = index + identifier.length;
        const named = words.length === 1 && looksLikeCode(line, index, end);
        for (const word of telling)
            yield { key: (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .stem */ .WS)(word), spelling: (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .stem */ .WS)(word).length < _skim_js__WEBPACK_IMPORTED_MODULE_1__/* .SHORTEST_NEEDLE */ .J ? word : (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .stem */ .WS)(word), kind: 'word', named };
        if (words.length > 1)
            yield { key: keyOf(words), spelling: identifier, kind: 'identifier', named: true };
        const word = words.length === 1 ? telling[0] : undefined;
        if (word && previous && index - previous.end === 1)
            yield { key: keyOf([previous.word, word]), spelling: '', kind: 'pair', named: false };
        previous = word ? { word, end } : undefined;
    }
    for (const match of line.matchAll(MESSAGE)) {
        const message = match[1] ?? match[2] ?? match[3] ?? '';
        if (!message.includes(' '))
            continue;
        // A message is a template with values filled in, so only stretches of it stand in the code.
        const parts = message.split(' ');
        for (let start = 0; start === 0 || start + QUOTE_WORDS <= parts.length; start++) {
            const spelling = parts.slice(start, start + QUOTE_WORDS).join(' ');
            const words = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z9)(spelling);
            if (words.length > 2)
                yield { key: keyOf(words), spelling, kind: 'quote', named: false };
        }
    }
}
function keyOf(words) {
    return words.slice(0, -1).join('') + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .stem */ .WS)(words.at(-1) ?? '');
}
/** In backticks, called, part of a dotted name, with an underscore, or with a capital inside a sentence. */
function looksLikeCode(line, start, end) {
    const before = line.slice(Math.max(0, start - 2), start);
    if (/[`.:]$/.test(before) || /^(?:[(`]|\.\w)/.test(line.slice(end, end + 2)))
        return true;
    return /^[a-z] [A-Z]|_/.test(before + line.slice(start, end));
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
