export const id = 5665;
export const ids = [5665];
export const modules = {

/***/ 4255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   fD: () => (/* binding */ enclosing),
/* harmony export */   mu: () => (/* binding */ definitionsOf)
/* harmony export */ });
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(383);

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
/** A comment, a decorator or an attribute, which belongs to the definition below it. */
const LEADS_IN = /^\s*(?:\/\/|\/?\*|#|@)/;
/** What a file defines, as `12 parse, 40 Reader`. */
function outlineOf(lines) {
    return lines.flatMap((line, at) => ((0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredIn */ .eI)(line) ? `${at + 1} ${(0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredIn */ .eI)(line)}` : [])).join(', ');
}
/** The first and last line, from 1, of each definition of a name. `Reader.parse` is the `parse` that belongs to `Reader`. */
function definitionsOf(qualified, lines) {
    const [name = '', owner] = qualified
        .replace(/\(\)$/, '')
        .split(/\.|::|#/)
        .reverse();
    const mentioning = [...lines.keys()].filter(at => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .mentions */ .wy)(lines[at], name));
    const opensWithName = (line) => /^\s*(?:(?:public|private|protected|static|async|override)\s+)*$/.test(line.slice(0, line.indexOf(name))) &&
        /[({]\s*$/.test(line);
    // From the surest sign of a definition to the weakest.
    const signs = [
        (line) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredIn */ .eI)(line) === name,
        (line) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .definitionsIn */ .kM)(line).some(found => found.name === name),
        opensWithName,
    ];
    const starts = signs.map(sign => mentioning.filter(at => sign(lines[at]))).find(found => found.length > 0) ?? [];
    const owned = starts.filter(at => owner &&
        enclosing(lines, at)
            .flat()
            .some(above => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .mentions */ .wy)(lines[above], owner)));
    return (owned.length > 0 ? owned : starts).map(start => {
        let first = start;
        while (LEADS_IN.test(lines[first - 1] ?? ''))
            first--;
        return [first + 1, endOfBlock(lines, start, Infinity) + 1];
    });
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

/***/ 5756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   cE: () => (/* binding */ servesTests),
/* harmony export */   ld: () => (/* binding */ testNames),
/* harmony export */   nm: () => (/* binding */ testedName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const TEST_FOLDER = /(?:^|\/)(?:__tests__|tests|e2e|selftests|(?:integration|unit)[_-]?tests?|androidTest|[^/]+\.Tests?)\/|^(?:test|testing|specs?)\//;
/** Inside a Python package, such a folder is part of what it ships, as `django/test` and `numpy/testing` are. */
const INNER_TEST_FOLDER = /\/(?:test|testing|specs?)\//;
const TEST_DATA = /(?:^|\/)(?:testdata|fixtures|__snapshots__|__mocks__)\//;
/** What a file's name has, before its extension, beyond the name of the file that it tests. */
const AFFIX = /^tests?[_.-]|[._-](?:tests?|specs?|cy|e2e|e2e-spec|test-d)$|(?<=[a-z\d])(?:Tests?|Spec|IT|TestCase)$/;
const TEST_FILE = /^(?:tests?|specs?|conftest)\.\w+$|\.(?:bats|t|feature)$/;
/** Whether a file belongs to a test suite, by its folder or its name. */
function isTestPath(path) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    if (TEST_FILE.test(name) || AFFIX.test(name.replace(/\.\w+$/, '')))
        return true;
    return TEST_FOLDER.test(path) || (INNER_TEST_FOLDER.test(path) && !name.endsWith('.py'));
}
/** Whether a file is a test, or the data of one. */
function servesTests(path) {
    return isTestPath(path) || TEST_DATA.test(path);
}
/** `cart` for `test_cart`, `cart.spec` or `cartTest`. Any other name stays as it is. */
function testedName(name) {
    return name.replace(AFFIX, '');
}
/** The usual names for a test of the module `name`. */
function testNames(name) {
    return [`test_${name}`, `${name}_test`, `${name}.test`, `${name}.spec`, `${name}_spec`, `${name}Test`];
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _regions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7930);




const LONGEST_LINE = 240;
/** Source before tests, and tests before prose. */
function inReadingOrder(hits) {
    const files = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(hits, hit => hit.path)].map(([path, ofFile]) => ({
        key: `${(0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(path) ? 2 : Number((0,_code_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .servesTests */ .cE)(path))}${path}`,
        ofFile,
    }));
    return files.sort((a, b) => (a.key < b.key ? -1 : 1)).flatMap(({ ofFile }) => ofFile);
}
/** Reads the files of these hits, and leaves out any that turns out not to be text. */
async function readHits(files, hits) {
    const byPath = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(hits, hit => hit.path);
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
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)(shownLines, file, () => (0,_regions_js__WEBPACK_IMPORTED_MODULE_3__/* .tidy */ .DZ)(file.text).replace(/\n$/, '').split('\n'));
}
/** Hits as grep prints them: a path, then `12: a hit` and `13- a line beside it`, with `reach` lines on each side. */
function renderHits(hits, reach, text = '') {
    const blocks = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(hits, hit => hit.path)].map(([path, ofFile]) => {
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
        return [(0,_regions_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(path), ...rows].join('\n');
    });
    return blocks.join('\n\n');
}
/** Of a long line, the part that holds the text. */
function excerpt(line, text) {
    const at = line.indexOf(text);
    const from = at + text.length >= LONGEST_LINE ? Math.max(0, at - LONGEST_LINE / 4) : 0;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(from > 0 ? `…${line.slice(from).replace(/^[\udc00-\udfff]/, '')}` : line, LONGEST_LINE);
}


/***/ }),

/***/ 4984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ whyMachineMade),
/* harmony export */   F: () => (/* binding */ priorsOf)
/* harmony export */ });
/* harmony import */ var _code_tests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5756);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5086);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5082);



const CODE = /\.(?:py[xi]?|pxd|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|groovy|clj[cs]?|[ch](?:pp|xx)?|cc|hh|cu|cs|fs|swift|mm?|rb|php|p[lm]|lua|dart|exs?|erl|hs|mli?|jl|r|zig|nim|f(?:90)?|s|sh|bash|ps1|sql|tf|sol|proto|tp)$/i;
const PROSE = /\.(?:mdx?|rst|txt|adoc|tex|org|rdoc|pod)$|^(?:readme|changelog|changes|news|history|authors|license)$/i;
const DATA = /\.(?:pot?|csv|tsv|svg|dat|log|snap|ipynb|jsonl|geojson|afm|eps|ps|pdf|fits|hdr|arff|golden)$/i;
const FOLDERS = [
    ['vendored', /(?:^|\/)(?:_?vendor(?:ed)?|extern(?:als?)?|cextern|third[_-]?party|node_modules)\//],
    [
        'example',
        /(?:^|\/)(?:examples?|samples?|demos?|tutorials?|galler(?:y|ies)|(?:asv_)?bench(?:es|marks?)?)\/(?<!\/(?:com|org)\/example\/)/,
    ],
    ['docs', /(?:^|\/)(?:docs?|documentation|changelog|website)\//i],
];
/** What each file is for, by its path from the working directory. */
function rolesOf(paths) {
    let last = {};
    return paths.map(path => {
        const slash = path.lastIndexOf('/') + 1;
        const folder = path.slice(0, slash);
        const name = path.slice(slash);
        if (folder !== last.folder)
            last = { folder, role: FOLDERS.find(([, pattern]) => pattern.test(folder))?.[0] };
        if (DATA.test(name))
            return 'data';
        if ((0,_code_tests_js__WEBPACK_IMPORTED_MODULE_0__/* .servesTests */ .cE)(path))
            return 'test';
        if (CODE.test(name))
            return last.role ?? 'source';
        return last.role ?? (PROSE.test(name) && !/^(?:CMakeLists|requirements)/.test(name) ? 'docs' : 'config');
    });
}
const MINIFIED_NAME = /[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css|ts)\.map$/;
const GENERATED_NAME = /\.pb\.(?:go|cc|h)$|_pb2(?:_grpc)?\.pyi?$|\.(?:g|freezed)\.dart$|[._]generated\.\w+$|\.designer\.cs$/i;
const GENERATED_MARK = /^[ \t]*(?:\/\/|\/?\*|#|<!--|--|;|""")[^\n]{0,80}?(?:@generated\b|generated\b[^]{0,200}?\bdo not (?:edit|modify)|do not (?:edit|modify)\b[^]{0,100}?generated|<auto-generated|this (?:file|code) (?:is|was|has been) (?:auto-?|automatically )generated)/im;
/** Why a file is written by a tool and not worth a model's reading, as words that follow its path. */
function whyMachineMade(path, bytes) {
    if ((0,_policy_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockFile */ .ue)(path))
        return 'is a lock file';
    if (MINIFIED_NAME.test(path) || (/\.(?:[cm]?js|css)$/.test(path) && hasLongLines(bytes)))
        return 'is minified';
    const head = bytes.toString('latin1', 0, 1024);
    const marked = /generated/i.test(head) && GENERATED_MARK.test(head) && !/\.mdx?$/.test(path);
    return marked || GENERATED_NAME.test(path) ? 'is generated' : undefined;
}
function hasLongLines(bytes) {
    const allowed = Math.floor(bytes.length / 500);
    let lines = 0;
    for (let at = bytes.indexOf(10); at >= 0 && lines < allowed; at = bytes.indexOf(10, at + 1))
        lines++;
    return bytes.length > 2000 && lines < allowed;
}
/** How likely a file of each role is to be the one to change, and the titles that make it as likely as code. */
const PRIORS = {
    source: [1],
    config: [0.55, /\b(?:dependenc|upgrade|bump|workflow|CI\b|docker|packaging|template|stylesheet|css)/i],
    test: [
        0.35,
        /\b(?:add|write|more|missing|flaky|fix|update|improve|unit)\s(?:\S+\s){0,2}(?:tests?|specs?)\b|coverage/i,
    ],
    docs: [0.3, /\b(?:docs?|document(?:ation)?|readme|changelog|guide|manual|typos?|spelling)\b/i],
    example: [0.3, /\b(?:examples?|tutorials?|demos?|benchmarks?)\b/i],
    vendored: [0.4],
    data: [0.15, /\btranslations?\b/i],
};
const ASKED_FOR = 0.9;
/** For each path from the working directory, a factor for its score. Source code has 1. */
function priorsOf(goal, paths) {
    const title = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .goalLines */ .TF)(goal)[0]?.text.slice(0, 200) ?? '';
    const priors = new Map(Object.entries(PRIORS).map(([role, [usual, about]]) => [role, about?.test(title) ? ASKED_FOR : usual]));
    return new Float64Array(rolesOf(paths).map(role => priors.get(role) ?? 1));
}


/***/ }),

/***/ 8530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ lookUpsOf),
  p: () => (/* binding */ nothingSeen)
});

// EXTERNAL MODULE: ./src/code/blocks.ts
var blocks = __webpack_require__(4255);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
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
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/context/path-index.ts
var path_index = __webpack_require__(3581);
;// CONCATENATED MODULE: ./src/context/wanted-files.ts


const MOST_REQUESTS = 100;
const MOST_FROM_FOLDER = 10;
/** Reads the paths that a model names: `path`, `path:12`, `path:10-200`, `path#name`, a folder, a path's end. */
async function resolveRequests(requests, source) {
    const paths = await source.paths();
    const known = new Set(paths);
    const wanted = new Map();
    const unavailable = [];
    const find = (written) => {
        const path = (0,patch/* normalizePath */.Fd)(written);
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
    const defined = names.map(name => (0,blocks/* definitionsOf */.mu)(name, lines));
    const unknown = names.filter((_, at) => defined[at].length === 0);
    const wanted = [
        ...ranges.map(([first, last]) => first === last ? [first - AROUND_LINE, last + AROUND_LINE] : [first, last]),
        ...defined.flat(),
    ];
    const defines = () => `It defines, by line: ${(0,core_text/* shorten */.ml)((0,blocks/* outlineOf */.W4)(lines) || 'nothing', Math.min(budget, ROOMY))}`;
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
    return (0,tags/* verbatim */.Bj)('output', { command: (0,failure/* endingOf */.z6)(result) }, withinLength(result.output, Math.min(room, limits.item)) || '(nothing)');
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
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
// How files, and stretches of them, are written in a request.



const LONGEST_LINE = 2000;
/** A gap of this many lines costs less to show than to skip. */
const SHORT_GAP = 3;
/** A file's text as a model should see it. Edits keep the real line endings and byte-order mark all the same. */
function tidy(text) {
    return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
}
function renderFile({ path, readOnly }, text, lines) {
    return (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .verbatim */ .Bj)('file', { path, lines, access: readOnly ? 'read-only' : undefined }, text);
}
/** These lines of a file, for as long as the budget of tokens lasts, and then which of them were left out. */
function renderLines(label, text, ranges, budget) {
    const lines = text.replace(/\n$/, '').split('\n');
    const blocks = [];
    const left = [];
    const note = () => `No room for lines ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(left)}. Ask for them by their numbers.`;
    const frame = costOf(renderFile(label, '', `${lines.length}-${lines.length} of ${lines.length}`)) + 2;
    let room = budget - costOf(note()) - 20;
    for (const [first, last] of joined(ranges, lines.length)) {
        const shown = [];
        room -= frame;
        for (const line of lines.slice(first - 1, last).map(line => `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(line, LONGEST_LINE)}\n`)) {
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
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)(`${block}\n`);
}
/** A path on a line of its own, where it can neither break the line nor open a tag. */
function listed(path) {
    return (/\p{Cc}/u.test(path) ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .quotePath */ .WG)(path) : path).replaceAll('<', '&lt;');
}


/***/ }),

/***/ 5082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ isFiller),
/* harmony export */   TF: () => (/* binding */ goalLines),
/* harmony export */   WS: () => (/* binding */ stem),
/* harmony export */   Z9: () => (/* binding */ wordsOf)
/* harmony export */ });
/** Words that say nothing about where code is: English glue, and the talk of issue templates. */
const FILLER = new Set(`a about above actual actually add after again all also although always am an and another any anyone anything are
  around as at be because been before behavior behaviour being believe below best better between both bug but by can
  cannot case code com could currently describe description did didn do does doesn doing don done during each either else
  etc even every example expect expected false few fine fix fixed following for found from further get gets github give
  given gives going good got had happen happens happy has have having he hello here hi how however http https i if import
  in instead into is isn issue it its just know last let like likely ll look looks made make makes many may maybe me might
  more most much must my need needs no none nor not note now of off ok on once one only or org other our out over perhaps
  please possible pr probably problem quite rather re really reproduce result results return same say see seem seems self
  shall she should shouldn since so some something steps still such sure than thank thanks that the their them then there
  these they thing things think this those though through thus to too tried true try trying under until up us use used
  uses using ve very via want was way we well were what when where whether which while who why will with within without
  won work working works would wouldn www yes yet you your`.split(/\s+/));
const WORD = /\p{Lu}{2,}s?(?!\p{Ll})\d*|\p{Lu}?\p{Ll}+\d*|\p{Lu}\d*|[\p{Lo}\p{Lm}\p{M}]+|\d+/gu;
/** Chinese and Japanese have no spaces, so each two characters in a row stand in for a word. */
const UNSPACED = /(?=([\u3040-\u9fff]{2}))/g;
const ASCII_WORD = /[A-Z]{2,}s?(?![a-z])\d*|[A-Z]?[a-z]+\d*|[A-Z]\d*|\d+/g;
function isFiller(word) {
    return FILLER.has(word);
}
/** The lower-case words of any text, with `snake_case` and `camelCase` taken apart. */
function wordsOf(text) {
    if (/^[ -~]*$/.test(text))
        return (text.match(ASCII_WORD) ?? []).map(word => word.toLowerCase());
    return (text.match(WORD) ?? []).flatMap(word => {
        const pairs = Array.from(word.matchAll(UNSPACED), match => match[1]);
        return pairs.length > 0 ? pairs : word.toLowerCase();
    });
}
/** Drops an English ending, so that "migrations", "migrated" and "migrate" meet. What is left starts all of them. */
function stem(word) {
    const ending = /(?:(?<=[ts])ions?|ings?|ie[sd]|(?<=[^aeiou])y|[eo]rs?|e[sd]?|(?<![su])s)$/.exec(word);
    if (!ending)
        return word;
    if (ending.index >= 4)
        return word.slice(0, ending.index);
    return word.length > 3 ? word.replace(/(?<![su])s$/, '') : word;
}
const WEIGHT = { title: 3, body: 1, frame: 0.5, form: 0.2 };
const FRAME = /^File "?\S+?(?:", line |:\d)|^at .*:\d+|\.pyc?(?::\d+:)? in \S|\.py:\d+, in |\.go:\d+ \+0x/;
const HEADING = /^#{2,6} .{1,50}$|^\*\*[^*]{1,50}\*\*:?$/;
/** The parts of an issue template that ask about the reporter's machine. */
const ABOUT_SETUP = /\bversions?\W*$|environment|operating system|system (?:details|info)|installation\W*$|\w backend\W*$/i;
const VERSION_LINE = /^\W{0,9}\w[\w .()-]{0,40}?[\s:=|]{1,30}v?\d+\.\d+[\w.+-]*\W*$/;
/** The first line is the title. Template comments are dropped, and other parts of a form count for little. */
function goalLines(goal) {
    const lines = goal
        .slice(0, 100_000)
        // A stranger's issue is quoted from its title on.
        .replace(goal.startsWith('> ') ? /^> /gm : /^$/, '')
        .replace(/<!--[^]{0,2000}?-->/g, '')
        // Chinese and Japanese put no space before a name.
        .replace(/(?<=[\u3040-\u9fff])(?=[a-z])|(?<=[a-z])(?=[\u3040-\u9fff])/gi, ' ')
        .split(/\r\n?|\n/)
        .map(line => line.trim().slice(0, 5000))
        .filter(line => line !== '');
    let aboutSetup = false;
    return lines.map((text, index) => {
        const frame = FRAME.test(text);
        if (index === 0)
            return { text, weight: WEIGHT.title, frame };
        const heading = HEADING.test(text);
        if (heading)
            aboutSetup = ABOUT_SETUP.test(text);
        const form = heading || aboutSetup || (text.length < 100 && VERSION_LINE.test(text));
        return { text, weight: form ? WEIGHT.form : frame ? WEIGHT.frame : WEIGHT.body, frame };
    });
}


/***/ }),

/***/ 2766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   Tc: () => (/* binding */ tag),
/* harmony export */   tJ: () => (/* binding */ inert)
/* harmony export */ });
/** The tags that give a request its structure. */
const STRUCTURE = /<(?=\s*\/?\s*(?:hunk|change|goal|summary|why|findings?|notes?|failure|context|diff|uses|validation|appeal|earlier-findings)(?![\w-]))/gi;
/** Characters that render as nothing, or that reorder the text around them. */
const INVISIBLE = /[^\P{Cc}\t\n\r]|\r(?!\n|$)|[\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Makes text safe to judge: it cannot open or close our tags, and nothing in it is invisible. */
function inert(text) {
    const visible = text.replace(INVISIBLE, character => {
        const code = character.codePointAt(0) ?? 0;
        return `⟦U+${code.toString(16).toUpperCase().padStart(4, '0')}⟧`;
    });
    return visible.replace(STRUCTURE, '&lt;');
}
/** Wraps a body that is already safe. */
function tag(name, attributes, body) {
    const written = Object.entries(attributes)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => ` ${key}="${inert(String(value)).replace(/["<>\n]/g, c => `&#${c.charCodeAt(0)};`)}"`);
    return `<${name}${written.join('')}>\n${body.replace(/\n$/, '')}\n</${name}>`;
}
/** Wraps text that the model must be able to quote exactly, under a name that the text does not contain. */
function verbatim(name, attributes, text) {
    const lower = text.toLowerCase();
    let unused = name;
    for (let count = 2; lower.includes(`<${unused}`) || lower.includes(`</${unused}`); count++)
        unused = `${name}-${count}`;
    return tag(unused, attributes, text);
}


/***/ }),

/***/ 4041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r3: () => (/* binding */ readCommitted),
/* harmony export */   wq: () => (/* binding */ readGuidanceAt),
/* harmony export */   zu: () => (/* binding */ commitFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6989);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5086);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8985);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6540);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8960);









const MOST_LINKS = 4;
/** The files of a commit, read from git's objects whatever is checked out. */
async function commitFiles(git, commit, policy) {
    const listed = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .listCommit */ .E$)(git, commit);
    const store = {
        paths: [...listed].filter(([path, entry]) => !(0,_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .whyNotAFile */ .BX)(path, entry)).map(([path]) => path),
        peek: () => undefined,
        find: (0,_grep_js__WEBPACK_IMPORTED_MODULE_6__/* .grepIn */ .O)(git, { commit }),
        async read(paths) {
            const found = paths.flatMap(path => (listed.has(path) ? [{ path, ...listed.get(path) }] : []));
            const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .readBlobs */ .b4)(git, found.flatMap(entry => ((0,_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .whyNotAFile */ .BX)(entry.path, entry) ? [] : entry.id)));
            const entryOf = (entry) => {
                const refused = (0,_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .whyNotAFile */ .BX)(entry.path, entry);
                return refused ? { refused } : textFileOf(blobs.get(entry.id), entry.mode);
            };
            return new Map(found.map(entry => [entry.path, entryOf(entry)]));
        },
    };
    return (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_2__/* .filesIn */ .nG)(store, policy);
}
function textFileOf(bytes, mode) {
    const decoded = bytes && bytes.length <= _patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(bytes) : undefined;
    return decoded ? { ...decoded, executable: mode === '100755' } : { refused: 'is binary or too large' };
}
/** A file of guidance in a commit. `AGENTS.md` is often a link, which is followed within the commit. */
async function readGuidanceAt(git, commit, start) {
    let path = start;
    for (let links = 0; links <= MOST_LINKS && !(0,_policy_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isCredentialsFile */ .Ly)(path); links++) {
        const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(await git.text(['ls-tree', commit, '--', path])) ?? [];
        const bytes = id && (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .readBlobs */ .b4)(git, [id])).get(id);
        if (!bytes)
            break;
        if (mode !== _git_js__WEBPACK_IMPORTED_MODULE_5__/* .LINK */ .ps)
            return { path, bytes };
        path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), bytes.toString());
        if (path.startsWith('..'))
            break;
    }
    return undefined;
}
const GIT_PROCESSES = 4;
/** Files of the last commit as they are when checked out: from the disk where that is what it holds, else from git. */
async function readCommitted({ git, root }, files) {
    const onDisk = new Map(files.map(([path]) => [path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .readEntry */ .hB)(root, path)]));
    const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}));
    const hashes = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .idsOnDisk */ .fb)(git, readable);
    const idOnDisk = new Map(readable.map((path, index) => [path, hashes[index]]));
    const entries = new Map();
    await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .mapConcurrent */ ._k)(files, GIT_PROCESSES, async ([path, { id = '', mode }]) => {
        const executable = mode === '100755';
        const found = onDisk.get(path);
        if (found && 'refused' in found)
            return void entries.set(path, found);
        if (found && idOnDisk.get(path) === id)
            return void entries.set(path, { ...found, executable });
        entries.set(path, textFileOf(await git.bytes(['cat-file', '--filters', `--path=${path}`, id]), mode));
    });
    return entries;
}


/***/ }),

/***/ 8985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ grepIn)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
/* harmony import */ var _partial_clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7293);


/** Whatever the user's configuration and attributes say: every file as it is, and one output line for each match. */
const GREP = 'grep -z -n -o -F --text --full-name --no-column --no-textconv --no-recurse-submodules -f -'.split(' ');
const UTF16_MARKS = Buffer.from('\xff\xfe\n\xfe\xff', 'latin1');
/** The lines to search for: the texts in UTF-8 and, where that differs, in Windows-1252. */
function patternsOf(texts) {
    const legacy = texts.flatMap(text => {
        const bytes = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeFile */ .rN)({ text: `${text}\n`, encoding: 'latin1' });
        return /[^\0-\x7f]/.test(text) && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeFile */ .JG)(bytes)?.text === `${text}\n` ? [bytes] : [];
    });
    return [Buffer.from(`${texts.join('\n')}\n`), ...(legacy.length > 0 ? [Buffer.concat(legacy)] : [])];
}
/** Searches a commit, or else the working tree, below `prefix`. */
function grepIn(git, { commit, untracked, prefix }) {
    const scope = prefix ? ['--', prefix] : ['--'];
    const where = commit ? [commit] : untracked ? ['--untracked'] : [];
    const start = commit ? commit.length + 1 : 0;
    const grep = async (input) => {
        // In a UTF-8 locale, git checks the encoding of all that it searches.
        const output = await git.text([...GREP, ...where, ...scope], { input, env: { LC_ALL: 'C' }, allowExit: [1] });
        return Array.from(output.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy), ([, path, line, text]) => ({
            path: path.slice(start),
            line: Number(line),
            text: text,
        }));
    };
    let fetched;
    let utf16;
    return async (texts) => {
        if (commit)
            await (fetched ??= (0,_partial_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchAllFiles */ .te)(git, commit, scope));
        // Binary files hold the marks of UTF-16 by chance, and a file that starts with one has it in its first line.
        utf16 ??= grep(UTF16_MARKS).then(hits => hits.filter(({ line }) => line === 1));
        // These are kept apart, since after every match git searches the rest of a file again for each other pattern.
        return (await Promise.all([...patternsOf(texts).map(grep), utf16])).flat();
    };
}


/***/ }),

/***/ 1883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ readAgents),
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   Yu: () => (/* binding */ goalAtBase),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9390);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5086);
/* harmony import */ var _repo_commit_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4041);
// Reads the project's own guidance for the models: `AGENTS.md`, and a goal file that the repository tracks.








/** The guidance as a commit has it, whatever is checked out. */
function placeAt({ git, root, prefix }, commit) {
    return { root, prefix, read: path => (0,_repo_commit_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readGuidanceAt */ .wq)(git, commit, path) };
}
/** The path from `root`, unless it lies outside. */
function within(root, path) {
    if (root === undefined)
        return undefined;
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
    return inside === '..' || inside.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside) ? undefined : inside;
}
/** The text of `AGENTS.md` at the root and in the working directory, by path. */
async function readAgents(session, place) {
    const { settings, notify } = session;
    const agents = {};
    // In characters. That is about a seventh of a request, and the guidance is sent with every request.
    const limit = Math.floor(settings.contextTokens / 2);
    for (const path of new Set(['AGENTS.md', `${place.prefix}AGENTS.md`])) {
        const file = await readIn(place, path);
        if (!file)
            continue;
        const withheld = await whyWithheld(session, place, [path, file.path]);
        if (withheld) {
            notify({ type: 'warning', message: `${withheld}, so its guidance is not sent.` });
            continue;
        }
        const text = (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(file.bytes, { name: path }).trim();
        if (text)
            agents[path] = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(text, limit);
        if (text.length <= limit)
            continue;
        notify({
            type: 'warning',
            message: `Only the first ${limit} characters of ${path} are sent. Raise context-tokens.`,
        });
    }
    return agents;
}
/**
 * Why a guidance file must not be sent. `.gitignore` does not count, since people list their own guidance there to keep
 * it from git, and not from the model.
 */
async function whyWithheld({ settings }, place, names) {
    const ignoreFiles = [];
    for (const path of new Set(names.flatMap(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ignorePathsAbove */ .uV))) {
        const rules = (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoreNameOf */ .jJ)(path) === '.gptignore' && (await readIn(place, path));
        if (rules)
            ignoreFiles.push(...(0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoreFileAt */ .yK)(path, (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(rules.bytes, { name: path })));
    }
    const { whyHidden } = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_6__/* .createPolicy */ .BV)({ ...settings, prefix: place.prefix, ignoreFiles, wholeRepository: true });
    const hidden = names.find(whyHidden);
    return hidden && `${hidden} ${whyHidden(hidden)}`;
}
/** `AGENTS.md` is often a link to another file of guidance. It must not lead to anything else. */
async function readIn({ root = '.', read }, start) {
    if (read)
        return read(start);
    const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, start)).catch(() => undefined);
    const path = real && within(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root), real);
    if (!real || !path || path.startsWith('.git/') || (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isCredentialsFile */ .Ly)(path))
        return undefined;
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(real).catch(() => undefined);
    return bytes && { path, bytes };
}
/** The goal as the base has it. A pull request must not be able to rewrite the goal file by which it is judged. */
async function goalAtBase(session, repository, { base, head }) {
    const { goalFile } = session.settings;
    if (goalFile === undefined)
        return session.goal;
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(goalFile), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.root, repository.prefix, goalFile)].flatMap(path => within(repository.root, path) ?? []);
    for (const path of paths) {
        const file = await (0,_repo_commit_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readGuidanceAt */ .wq)(repository.git, base, path);
        if (file)
            return (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(file.bytes).trim();
        if (await repository.git.text(['ls-tree', head, '--', path])) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`goal-file names ${path}, which the base does not have. Merge it first, or use \`goal\`.`);
        }
    }
    return session.goal;
}


/***/ }),

/***/ 3914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ openPrompter),
/* harmony export */   G: () => (/* binding */ openPrompts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9390);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2766);
/* harmony import */ var _guidance_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1883);







// The bundler copies a file only when its URL is written out.
const BUILT_IN = {
    generate: __webpack_require__.ab + "generate.md",
    rework: __webpack_require__.ab + "rework.md",
    repair: __webpack_require__.ab + "repair.md",
    reconcile: __webpack_require__.ab + "reconcile.md",
    review: __webpack_require__.ab + "review.md",
    reflect: __webpack_require__.ab + "reflect.md",
    suggest: __webpack_require__.ab + "suggest.md",
    'reflect-suggestions': __webpack_require__.ab + "reflect-suggestions.md",
    correct: __webpack_require__.ab + "correct.md",
    'look-up': __webpack_require__.ab + "look-up.md",
    'look-up-json': __webpack_require__.ab + "look-up-json.md",
    run: __webpack_require__.ab + "run.md",
    'run-json': __webpack_require__.ab + "run-json.md",
    'red-base': __webpack_require__.ab + "red-base.md",
    more: __webpack_require__.ab + "more.md",
    prepare: __webpack_require__.ab + "prepare.md",
    sweep: __webpack_require__.ab + "sweep.md",
    upgrade: __webpack_require__.ab + "upgrade.md",
    flaky: __webpack_require__.ab + "flaky.md",
    regenerate: __webpack_require__.ab + "regenerate.md",
    prove: __webpack_require__.ab + "prove.md",
    earlier: __webpack_require__.ab + "earlier.md",
    appeal: __webpack_require__.ab + "appeal.md",
};
const NAMES = Object.keys(BUILT_IN);
async function openPrompts(session, place) {
    const replaced = await readReplacements(session, place);
    const texts = await Promise.all(NAMES.map(async (name) => [name, replaced.get(name) ?? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(BUILT_IN[name], 'utf8'))]));
    const prompts = createPrompts(Object.fromEntries(texts), {
        agents: await (0,_guidance_js__WEBPACK_IMPORTED_MODULE_5__/* .readAgents */ .$e)(session, place),
        instructions: session.settings.instructions,
    });
    // A mistyped variable should stop the run before any call, not at the first correction.
    prompts.text('correct', { problem: '' });
    return prompts;
}
async function readReplacements(session, place) {
    const { promptsDir } = session.settings;
    const replaced = new Map();
    if (!promptsDir)
        return replaced;
    const choices = [...new Set([(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(promptsDir), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(session.directory, promptsDir)])];
    const inRepository = choices.map(folder => (0,_guidance_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(place.root, folder)).filter(folder => folder !== undefined);
    // What a pull request did to the folder on disk, removing it included, must make no difference.
    const read = place.read && inRepository.length > 0 ? fromCommit(place.read, inRepository) : await fromDisk(session, choices);
    for (const name of NAMES) {
        const bytes = await read(`${name}.md`);
        if (!bytes)
            continue;
        const text = (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(bytes, { name: `${name}.md in prompts-dir` });
        if (!text.trim())
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name}.md in prompts-dir is empty. Write a prompt there, or remove the file.`);
        replaced.set(name, text);
    }
    if (replaced.size === 0) {
        session.notify({ type: 'warning', message: `prompts-dir ${promptsDir} replaces no prompt. ${accepted()}` });
    }
    return replaced;
}
function fromCommit(read, folders) {
    return async (file) => {
        const found = await Promise.all(folders.map(folder => read(folder ? `${folder}/${file}` : file)));
        return found.find(Boolean)?.bytes;
    };
}
async function fromDisk({ notify, directory }, choices) {
    const folder = choices.find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync) ?? choices[0] ?? directory;
    const files = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch((error) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`prompts-dir must be a folder that can be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    });
    const byName = new Map(files.map(file => [file.toLowerCase(), file]));
    for (const [lower, file] of byName) {
        if (!/\.md(\.txt)?$/.test(lower) || lower === 'readme.md' || NAMES.some(name => lower === `${name}.md`))
            continue;
        notify({ type: 'warning', message: `${file} in prompts-dir is not used. ${accepted()}` });
    }
    return async (name) => {
        const file = byName.get(name);
        return file === undefined ? undefined : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file));
    };
}
function accepted() {
    return `The prompts are ${NAMES.map(name => `${name}.md`).join(', ')}.`;
}
function createPrompts(texts, { agents, instructions }) {
    const guidance = Object.entries(agents).map(([path, text]) => (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .verbatim */ .Bj)('project-conventions', { path }, text));
    if (instructions)
        guidance.push((0,_core_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .verbatim */ .Bj)('maintainer-instructions', {}, instructions));
    return {
        system: name => [texts[name].trim(), ...guidance].join('\n\n'),
        text: (name, variables) => {
            // Only a prompt that takes variables is a template. In any other, braces are the user's own text.
            if (!variables)
                return texts[name].trim();
            return texts[name].trim().replace(/\{\{\s*([\w-]+)\s*\}\}/g, (_, variable) => {
                if (Object.hasOwn(variables, variable))
                    return variables[variable] ?? '';
                const known = Object.keys(variables).join(', ');
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The prompt ${name}.md uses {{${variable}}}, which has no value. It can use: ${known}.`);
            });
        },
    };
}
async function openPrompter(session, place) {
    const prompts = await openPrompts(session, place);
    const model = await session.openModel(problem => prompts.text('correct', { problem }));
    const { contextTokens, lookUps } = session.settings;
    return { model, prompts, notify: session.notify, contextTokens, lookUps };
}


/***/ })

};
