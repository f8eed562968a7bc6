export const id = 3397;
export const ids = [3397];
export const modules = {

/***/ 5974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   Z0: () => (/* binding */ revives),
/* harmony export */   jW: () => (/* binding */ keepPieces),
/* harmony export */   t7: () => (/* binding */ editsOf),
/* harmony export */   zT: () => (/* binding */ firstChangedLine),
/* harmony export */   zW: () => (/* binding */ editsOfChange)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);


function piecesOf(diffs) {
    return diffs.flatMap(diff => (diff.hunks.length > 0 ? diff.hunks.map(hunk => ({ diff, hunk })) : [{ diff }]));
}
/** The line of the new file where a piece first differs. */
function firstChangedLine({ hunk }) {
    if (!hunk)
        return 1;
    const line = hunk.newStart + hunk.lines.findIndex(text => !text.startsWith(' '));
    return Math.max(1, Math.min(line, hunk.newStart + hunk.newLines - 1));
}
function changedLines(files) {
    return (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFiles */ .pm)(files).reduce((sum, diff) => sum + diff.added + diff.removed, 0);
}
/** The files with only some of their pieces. `keep` has an answer for each piece, in order. */
function keepPieces(files, keep) {
    const pieces = piecesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFiles */ .pm)(files));
    const unwanted = pieces.filter((_, index) => !keep[index]);
    return files.flatMap(file => {
        const owns = ({ diff }) => diff.path === file.path || diff.oldPath === file.path;
        const undone = unwanted.filter(owns);
        if (undone.length === pieces.filter(owns).length)
            return [];
        if (undone.length === 0 || !file.after)
            return [file];
        const oldLines = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(undone[0]?.diff.before?.text ?? '');
        let lines = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(file.after.text);
        for (const { hunk } of undone.reverse()) {
            if (!hunk)
                continue;
            const original = oldLines.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines);
            lines = lines.slice(0, hunk.newStart - 1).concat(original, lines.slice(hunk.newStart - 1 + hunk.newLines));
        }
        return [{ ...file, after: { ...file.after, text: lines.join('') } }];
    });
}
/**
 * One hash for each run of changed lines, blind to line numbers, context and spacing.
 * Pull request descriptions store these, so the recipe is a stored format and must not change.
 */
function editsOf(files) {
    const hashes = piecesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFiles */ .pm)(files, 0)).map(({ diff, hunk }) => {
        // Sorted, because a diff may slide a run along equal lines.
        const lines = hunk?.lines
            .map(line => line.replace(/\s+/g, ''))
            .filter(line => /^[+-]./.test(line))
            .sort();
        const edit = [diff.oldPath, diff.path, lines ?? diff.kind];
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify(edit)).slice(0, 10);
    });
    return [...new Set(hashes)];
}
/** A lock file differs from night to night for one and the same upgrade, so it counts only in a change of nothing else. */
function editsOfChange({ files, unread = [] }) {
    if (files.length > 0)
        return editsOf(files);
    return unread.map(({ path, after }) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`${path}\0${after?.text}`).slice(0, 10));
}
/**
 * Whether a change brings back refused edits, even split up or joined. `offered` is every edit now on offer.
 * A part of a refused change, or one with additions, is new only when a maintainer commented, as they may have asked for it.
 */
function revives(edits, offered, refusal) {
    const refused = refusal.changes.map(change => change.edits).filter(list => list.length > 0);
    const within = (lists) => edits.every(edit => lists.some(list => list.includes(edit)));
    if (refusal.comments.length > 0)
        return within(refused.filter(list => list.every(edit => offered.has(edit))));
    return within(refused) || refused.some(list => list.every(edit => edits.includes(edit)));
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

/***/ 3333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ usefulPart),
/* harmony export */   EO: () => (/* binding */ failedCommands),
/* harmony export */   J_: () => (/* binding */ howItFailed),
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   bv: () => (/* binding */ firstError),
/* harmony export */   fg: () => (/* binding */ failsLess),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   hC: () => (/* binding */ ranNoTest),
/* harmony export */   qQ: () => (/* binding */ howItEnded),
/* harmony export */   rq: () => (/* binding */ failsAsBase),
/* harmony export */   vH: () => (/* binding */ failureSignature),
/* harmony export */   yN: () => (/* binding */ placesIn),
/* harmony export */   z6: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const TELLING = /error|fail|panic|exception|assert|expected|received|traceback|undefined|not ok|[✕✖✗●]|^E\s|\.\w+[:(]\d+/i;
const LONGEST_LINE = 400;
function failedCommands({ commands }) {
    return commands.filter(result => result.timedOut || result.exitCode !== 0);
}
/** How a command ended, as words that follow its name. */
function endingOf({ exitCode, timedOut }) {
    return timedOut ? 'timed out' : exitCode === null ? 'was killed' : `exited with ${exitCode}`;
}
function howItEnded(result) {
    return `\`${result.command}\` ${endingOf(result)}`;
}
function howItFailed(validation) {
    return failedCommands(validation).map(howItEnded).join(', ');
}
/** What failed, within a number of characters. */
function describeValidation(validation, limit) {
    const failed = failedCommands(validation);
    return failed
        .map(result => `${howItEnded(result)}:\n${usefulPart(result.output, limit / failed.length)}`)
        .join('\n\n');
}
/** The end of the output, where the summary is, and then the first errors, which tend to cause the later ones. */
function usefulPart(output, limit) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .trimEnd()
        .split('\n')
        .map(line => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line.trimEnd(), LONGEST_LINE));
    const taken = new Set();
    let size = 0;
    const take = (at, most) => {
        const line = lines[at];
        if (line === undefined || taken.has(at))
            return true;
        if (size + line.length >= most)
            return false;
        taken.add(at);
        size += line.length + 1;
        return true;
    };
    const takeEnd = (most) => {
        for (let at = lines.length - 1; at >= 0 && take(at, most);)
            at--;
    };
    takeEnd(limit / 4);
    lines.forEach((line, at) => {
        if (TELLING.test(line))
            for (const offset of [0, 1, 2, 3, -1, -2])
                take(at + offset, limit);
    });
    takeEnd(limit);
    return [...taken]
        .sort((a, b) => a - b)
        .map(at => (at > 0 && !taken.has(at - 1) ? `…\n${lines[at]}` : lines[at]))
        .join('\n');
}
/** Equal for two runs that failed alike, whatever their timings, addresses, line numbers and order. */
function failureSignature(validation) {
    const signatures = failedCommands(validation).map(result => {
        const steady = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(result.output)
            .replace(/\b\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|seconds?|m)\b|duration\w*\W+[\d.]+/gi, '')
            .replace(/\b0x[\da-f]+|\b[\da-f]{8,}\b|[/\\](?:tmp|temp)[/\\]\S+|(?::\d+)+(?:\.\d+)?|\b(?:line|pid|seed)\W+\d+|' \(\d+\)/gi, '');
        return [howItEnded(result), ...steady.split('\n').sort()].join('\n');
    });
    return signatures.join('\n');
}
/** Whether one validation got through more commands than another, or failed with only some of the other's errors. */
function failsLess(run, other) {
    if (run.commands.length !== other.commands.length)
        return run.commands.length > other.commands.length;
    const errorsOf = (validation) => failureSignature(validation)
        .split('\n')
        .flatMap(line => (TELLING.test(line) ? line.replace(/\d+/g, '') : []));
    const [ours, theirs] = [errorsOf(run), errorsOf(other)];
    return ours.length < theirs.length && ours.every(line => theirs.includes(line));
}
/** The known files that a failure points to, with the lines that it names, in order of appearance. */
function placesIn(validation, paths) {
    const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
    const byName = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, nameOf);
    const places = new Map();
    const output = describeValidation(validation, 20_000).replaceAll('\\', '/');
    for (const [, written = '', line] of output.matchAll(/([\p{L}\p{N}_@./-]+\.\w+)(?:(?:[:(]|", line )(\d+))?/gu)) {
        const short = written.replace(/^(\.\/)+/, '');
        const fitting = (byName.get(nameOf(short)) ?? []).filter(path => `/${short}`.endsWith(`/${path}`) || path.endsWith(`/${short}`));
        const path = fitting.length === 1 ? fitting[0] : fitting.find(other => other === short);
        if (path)
            places.set(path, [...(places.get(path) ?? []), ...(line ? [Number(line)] : [])]);
    }
    return places;
}
/** Whether validation lets the changes ship: it passed, or there was nothing to run. */
function isGreen({ status }) {
    return status === 'passed' || status === 'not-validated';
}
const NO_TEST = /^(?:#|ℹ) (?:tests|pass) 0$|\bno (?:test|spec)s? (?:files? )?(?:were |is )?(?:found|ran|to run|executed|available)|^\s*Tests +no tests|Executed 0 (?:tests|of)|^0 runs,|^ok \| 0 passed|^[= ]*(?:Tests:? +)?\d+ (?:skipped|deselected)(?:,| in | \()|\[no test files\]|^running 0 tests|^Ran 0 tests|^\s*0 (?:passing|examples|tests)\b|Tests run: 0,|:test NO-SOURCE|Tests are skipped/im;
const SOME_TEST = /^(?:#|ℹ) pass +[1-9]|\b[1-9]\d* (?:(?:tests? )?passed|passing|examples?|(?:test|run|spec)s?,)|Executed [1-9]|Passed: +[1-9]|^ok\s(?!.*no tests to run|\| 0 passed)|^running [1-9]|^Ran [1-9]|Tests run: [1-9]|^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/m;
/** Whether a test runner said that it found nothing to run, and none said that it ran something. */
function ranNoTest({ commands }) {
    return commands.some(({ output }) => NO_TEST.test(output)) && !commands.some(({ output }) => SOME_TEST.test(output));
}
/** The line of a failure's output that best names it, such as that of the first test that failed. */
function firstError(validation) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(failedCommands(validation)[0]?.output ?? '')
        .split('\n')
        .filter(line => line.trim());
    const signs = [/^\s*(?:not ok |FAILED |--- FAIL|FAIL\b|[✕✖✗●] )|\.\.\. FAILED/, /error|fail|panic|exception/i];
    const line = signs.flatMap(sign => lines.find(line => sign.test(line)) ?? [])[0] ?? lines.at(-1);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line?.trim() ?? 'no output', 200);
}
/** Whether the unchanged code failed in the very same way. */
function failsAsBase(validation, base) {
    return base?.status === 'failed' && failureSignature(base) === failureSignature(validation);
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


/***/ })

};
