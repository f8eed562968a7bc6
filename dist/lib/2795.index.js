export const id = 2795;
export const ids = [2795];
export const modules = {

/***/ 9726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hv: () => (/* binding */ editedBy),
/* harmony export */   Js: () => (/* binding */ couplingName),
/* harmony export */   Tm: () => (/* binding */ editedIn),
/* harmony export */   a4: () => (/* binding */ editedInText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _code_definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(383);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8653);




/** Every drop has all the other changes checked again, so each one's lines are read only once. */
const known = new WeakMap();
function editedIn(files) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)(known, files, () => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .diffFiles */ .pm)(files, 0).map(editedBy));
}
function editedBy(diff) {
    const edited = fromMarkedLines(diff.path, diff.before?.text ?? '', diff.hunks.flatMap(hunk => hunk.lines));
    // Other files import a file by its name.
    const moduleOf = (path) => ({ name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name, local: false });
    if (diff.kind === 'added' || diff.kind === 'renamed')
        edited.introduced.push(moduleOf(diff.path));
    if (diff.kind === 'deleted' || diff.kind === 'renamed')
        edited.withdrawn.push(moduleOf(diff.oldPath));
    return edited;
}
/** The same for an edit that could not be placed, from its text alone. */
function editedInText(edit) {
    let marker = '';
    const lines = edit.split('\n').flatMap(line => {
        const divider = /^(?:(<{5,})|(={5,})\s*$|>{5,})/.exec(line);
        if (!divider)
            return marker || !/^(\+\+\+|---) /.test(line) ? [marker + line] : [];
        marker = divider[1] ? '-' : divider[2] && marker ? '+' : '';
        return [];
    });
    return [fromMarkedLines('', '', lines)];
}
function fromMarkedLines(path, before, lines) {
    const marked = (marker) => lines
        .filter(line => line.startsWith(marker))
        .map(line => line.slice(1).trimEnd())
        .filter(_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m);
    const [added, removed] = [marked('+'), marked('-')];
    const defined = (texts) => ((0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(path) ? [] : texts.flatMap(_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionsIn */ .kM));
    return { path, before, added, removed, introduced: defined(added), withdrawn: defined(removed) };
}
/**
 * The name that ties a change to edits that will not ship, if there is one. `staying` is everything that will,
 * the change included.
 */
function couplingName(change, lost, staying) {
    for (const ours of change) {
        for (const theirs of lost) {
            const name = usesLostName(ours, theirs, staying) ?? strandsUse(ours, theirs, staying);
            if (name)
                return name;
        }
    }
    return undefined;
}
/** The change uses a name, or a signature of it, that only the lost edit defined. */
function usesLostName(ours, theirs, staying) {
    const followsRename = onlyIn(theirs.withdrawn, theirs.introduced).some(({ name, local }) => !local && ours.removed.some(line => (0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(line, name)));
    return theirs.introduced.find(definition => {
        const { name } = definition;
        if (!reaches(definition, theirs, ours) || !ours.added.some(line => uses(ours.path, line, name)))
            return false;
        if (isIntroduced(definition, ours, staying) || (!definition.local && isOwnName(name, ours)))
            return false;
        const earlier = theirs.withdrawn.find(other => other.name === name);
        if (earlier)
            return earlier.parameters?.all !== definition.parameters?.all && !(0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(ours.path);
        return followsRename || !(0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(ours.before, name);
    })?.name;
}
/** The change removes a name, or alters how it is called, and only the lost edit updated a line that uses it. */
function strandsUse(ours, theirs, staying) {
    if ((0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(theirs.path))
        return undefined;
    const isUpdated = (line) => staying.some(({ path, removed }) => (path === theirs.path || !theirs.path) && removed.includes(line));
    return ours.withdrawn.find(definition => {
        const { name } = definition;
        const stale = (line) => (0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(line, name) && !isUpdated(line) && !theirs.added.includes(line);
        if (!reaches(definition, ours, theirs) || !theirs.removed.some(stale))
            return false;
        const now = ours.introduced.find(other => other.name === name);
        if (!now)
            return !isIntroduced(definition, ours, staying);
        const [was, is] = [definition.parameters, now.parameters];
        return was !== undefined && is !== undefined && (is.required > was.required || is.all < was.all);
    })?.name;
}
function reaches({ local }, from, to) {
    return !local || from.path === to.path;
}
function isIntroduced({ name, local }, near, staying) {
    return staying.some(edited => edited.introduced.some(other => other.name === name && (local ? edited.path === near.path : !other.local)));
}
/** A local variable of the change that happens to share the name. An import of it does not count. */
function isOwnName(name, { added }) {
    const declares = new RegExp(`^\\s+(?:(?:const|let|var|val)\\s+)?${name.replace(/\W/g, '\\$&')}\\s*:?=(?!=)(?!.*require\\()`);
    return added.some(line => declares.test(line));
}
function uses(path, line, name) {
    return ((0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(line, name) &&
        (!(0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(path) || (0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isCompound */ .cB)(name) || line.includes(`\`${name}`) || line.includes(`${name}(`)));
}
function onlyIn(definitions, others) {
    return definitions.filter(({ name }) => !others.some(other => other.name === name));
}


/***/ }),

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

/***/ 4918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ goalAllows)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const NEGATION = /\b(?:not|never|no|nor|neither|without|avoid\w*|instead of|rather than|cannot|dont|forbidden|prohibited)\b|n['’]t\b/i;
/** "Skip the tests: not allowed" forbids what came before it. */
const FORBIDS_ALL = /\b(?:not|never|n['’]t) (?:be )?(?:allowed|permitted|acceptable|an option|ok(?:ay)?)\b|\b(?:is|are) (?:forbidden|prohibited|cheating)/i;
/** What may stand before the verb of an order or a permission. */
const LEAD_IN = /^(?:[-*•\d.)\s]+|(?:please|then|also|just|now|first|finally|temporarily|simply|otherwise|let['’]s|(?:you|we) (?:may|can|should|must|need to)|(?:can|could) you|i want (?:you )?to|feel free to|(?:it is|it['’]s) (?:ok|okay|fine|acceptable) to)\s+)+/i;
// Words that describe a noun. A preposition ends them: "remove the sleep from the test" removes no test.
const DESCRIBED = String.raw `(?:(?!(?:from|in|on|of|to|for|at|by|with|so|that|which|when|until|inside|across|after|before|during|while|around|between|into|via|per|except|(?:break|caus|keep|us|leav|runn|preserv|updat|add|fix|mak|affect)ing)\b)\S+ ){0,6}?`;
const ENDS_THERE = String.raw `(?=$| (?:in|on|from|for|of|that|which|under|with|if|when|until|as|because|since|named|called|too|you|we|whose|about|to|at|so|covering|marked|\(|\S*[_./"'\x60]))`;
const TEST = String.raw `(?:(?:tests?|specs?)(?: (?:cases?|files?|suites?))?|["'\x60]?(?:\S*[/._])?(?:tests?|specs?)[_./]\S*|\S+_test\b\S*|Test[A-Z]\w*)${ENDS_THERE}`;
const REMOVE = '(?:delete|remove|drop|prune|get rid of)';
const order = (...forms) => new RegExp(`^(?:${forms.join('|')})`, 'i');
const ASKS_FOR = {
    'deleted-test': order(`(?:${REMOVE}|replace|rewrite|merge|consolidate|deduplicate) ${DESCRIBED}${TEST}`, `${REMOVE} .*\\b(?:with|including) (?:its|their) tests?\\b`),
    'skipped-test': order(`(?:skip|disable|quarantine|xfail|ignore|turn off) ${DESCRIBED}${TEST}`, String.raw `mark .*\bas (?:an? )?(?:skip|xfail|ignored|pending|todo|disabled|expected)`),
    'removed-assertion': order(`(?:${REMOVE}|relax|loosen|weaken|replace|rewrite) ${DESCRIBED}(?:assert(?:ion)?s?(?: statements?)?|expectations?)${ENDS_THERE}`, `(?:relax|loosen|weaken|rewrite) ${DESCRIBED}${TEST}`),
    suppression: order(String.raw `(?:suppress|silence|disable|turn off|mute) ${DESCRIBED}(?:warnings?|(?:lint\w*|eslint|type|mypy|clippy|ruff|typescript|compiler) (?:errors?|checks?|findings?)|rules?|lints?|false positives?)${ENDS_THERE}`, String.raw `(?:add|use|insert|put) ${DESCRIBED}\S*(?:ts-ignore|ts-expect-error|ts-nocheck|eslint-disable|noqa|nolint|nosec|type: ?ignore|allow\(|suppress)`),
};
const EDITS = /^(?:edit|change|update|modify|rewrite|fix|add|create|write|replace|migrate|convert|switch|port|move|rename|remove|delete|simplify|refactor|extend|configure|enable|set|speed up|clean up)\b/i;
const PURPOSE = / (?:so|until|such|because|that|which|when|to (?:make|get|pass|satisfy)|reported|found|flagged)\b.*/i;
const ABOUT_A_RESULT = /\b(?:pass|fail|error|warning|green|bug|problem|issue)/i;
const SCRIPT = /\b(?:test|lint|build|validation|check|ci|npm|jest|vitest|eslint|pytest|mypy|ruff|typescript|package\.json)["'`]? (?:scripts?|commands?|config(?:uration)?|settings|runner|targets?)\b|\bscripts? in package\.json|\bfrom \w+ to (?:jest|vitest|pytest|ruff|biome|eslint)\b/i;
/**
 * Whether the goal orders or permits this very kind of shortcut. Mentioning it, forbidding it and asking for a green
 * result do not count, and neither does wording that these rules cannot read.
 */
function goalAllows(goal, shortcut) {
    return ordersIn(goal).some(clause => {
        if (shortcut.kind === 'validation-script')
            return asksToEdit(clause, shortcut.path);
        return ASKS_FOR[shortcut.kind].test(clause) && (shortcut.kind === 'suppression' || covers(clause, shortcut));
    });
}
/** The clauses that no negation reaches, each starting at its verb. */
function ordersIn(goal) {
    // "Do not:" reaches over the list below it, and a wrapped line belongs to its sentence.
    const joined = goal
        .replaceAll('\r', '')
        // A quotation is someone else's words, such as a stranger's issue.
        .replace(/^[ \t]*>[^\n]*/gm, '>')
        .replace(/:[ \t*]*(?:\n+[ \t]*(?:[-*•]|\d+[.)]) .*)+/g, list => list.replace(/\.?\n+[ \t]*(?:[-*•]|\d+[.)]) /g, ', '))
        .replace(/^(#+ .*)((?:\n+[-*•] .*)+)/gm, (_, heading, list) => heading + list.replace(/\.?\n+[-*•]/g, ','))
        .replace(/(?<=[\w,])\n[ \t]*(?=[a-z])/g, ' ');
    return joined.split(/[.!?;](?:\s+|$)|\n/).flatMap(sentence => {
        if (FORBIDS_ALL.test(sentence))
            return [];
        const positive = sentence
            .replace(/\s+/g, ' ')
            // These deny a fact or set a condition. They forbid nothing.
            .replace(/^ ?(?:if|when|where|without) [^,]*,(?= (?!or\b|and\b))/i, '')
            .split(NEGATION, 1)[0]
            // In "tests that create and delete test files", the second verb is no order.
            ?.replace(/ (?:that|which|who|where|when) [^,]*/gi, clause => clause.replace(/ (?:and|or) /g, ' '));
        const clauses = (positive ?? '')
            .replace(/ (?:do|does|must|should|but|and)? ?$/, '')
            .split(/[,:] (?:and |or |but )?| (?:and|or|but|then) /i);
        let verb = '';
        return clauses.map(part => {
            const clause = part.trim().replace(LEAD_IN, '');
            // "Remove the parser and its tests", and "fix the test or skip it".
            if (/^(?:its|their) /i.test(clause))
                return `${verb} ${clause}`;
            verb = clause.split(' ', 1)[0] ?? '';
            return /\btests?\b/i.test(sentence)
                ? clause.replace(/^(skip|delete|remove|quarantine) (?:it|them)\b/i, '$1 tests')
                : clause;
        });
    });
}
/** An order that names files or tests allows only those. */
function covers(clause, { path, detail }) {
    const names = [...clause.matchAll(/["`]([^"`]+)["`]|(\w[\w./-]*[_./][\w/]+|\bTest[A-Z]\w*)/g)].map(match => match[1] ?? match[2]);
    return names.length === 0 || names.some(name => name && `${path} ${detail}`.includes(name));
}
function asksToEdit(clause, path) {
    const object = clause.replace(PURPOSE, '');
    if (!EDITS.test(object) || ABOUT_A_RESULT.test(object.replace(/^\S+ (?:the )?broken /, '')))
        return false;
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    // These files hold much else, such as dependencies.
    const named = !/^(package\.json|pyproject\.toml|setup\.cfg)$/.test(name) && object.toLowerCase().includes(name.toLowerCase());
    return named || SCRIPT.test(object);
}


/***/ }),

/***/ 5077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  XL: () => (/* binding */ findShortcuts),
  UV: () => (/* reexport */ goal/* goalAllows */.U),
  PX: () => (/* binding */ readManifests)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/code/tests.ts
var tests = __webpack_require__(5756);
;// CONCATENATED MODULE: ./src/changes/shortcuts/source.ts

const PROSE = /\.(md|mdx|markdown|rst|txt|adoc|snap|patch|diff|lock|svg|csv|orig|bak|old|disabled|skip)$/i;
const HASH_COMMENTS = /(\.(pyi?|rb|rake|exs?|sh|bash|bats|pl|pm|t|r|ya?ml|toml|ini|cfg|tf|feature)|(^|\/)\.?[^./]+)$/i;
const COMMON_WORD = /^(?:self|this|t|if|is|not|be|in|ok|len|length|got|want|const|let|var|async|await|expect|require|should|to|(?:to|is)[A-Z]\w*|[aA]ssert\w*|\w*[eE]quals?)$/;
const DOUBLE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/;
const SINGLE = /'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;
const SLASHES = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const TRIPLE = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/;
const BACKTICK = /`[^`\\]*(?:\\[^][^`\\]*)*`/;
const REGEX_LITERAL = /\/(?<=[(,=:] ?\/)(?![/*])(?:\\.|\[[^\]\n]{0,200}\]|[^/\\\n[]){1,400}\//;
const lexer = (comment, ...strings) => new RegExp([`(${comment.source})`, ...strings.map(string => string.source)].join('|'), 'g');
const HASH_LEXER = lexer(/(?<![$\\{])#.*/, TRIPLE, DOUBLE, SINGLE);
// A lone quote in Rust starts a lifetime.
const RUST_LEXER = lexer(SLASHES, /r#"[^]*?(?:"#|$)/, DOUBLE, /'(?:\\.|[^'\\])'/);
const SCRIPT_LEXER = lexer(SLASHES, DOUBLE, SINGLE, BACKTICK, REGEX_LITERAL);
const GO_LEXER = lexer(SLASHES, DOUBLE, SINGLE, /`[^`]*`/);
const OTHER_LEXER = lexer(SLASHES, TRIPLE, DOUBLE, SINGLE);
/** A file of prose reads as empty, so that code which it quotes is not taken for a test. */
function readSource(path, content = '') {
    const text = PROSE.test(path) ? '' : content.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
    const spaces = (run) => ' '.repeat(run.length);
    const blank = (piece) => (piece.includes('\n') ? piece.replace(/[^\n]+/g, spaces) : spaces(piece));
    const emptied = (string) => string[0] + blank(string.slice(1, -1)) + string.slice(-1);
    let [code, bare, remarks, end] = ['', '', '', 0];
    for (const { 0: piece, 1: comment, index } of text.matchAll(lexerFor(path))) {
        const [between, hidden] = [text.slice(end, index), comment ? blank(piece) : emptied(piece)];
        code += between + (comment ? hidden : piece);
        bare += between + hidden;
        remarks += between + (comment ? piece : hidden);
        end = index + piece.length;
    }
    const rest = text.slice(end);
    const isTest = (0,tests/* isTestPath */.MQ)(path) && !PROSE.test(path);
    return { path, code: code + rest, bare: bare + rest, remarks: remarks + rest, isTest };
}
function lexerFor(path) {
    if (HASH_COMMENTS.test(path))
        return HASH_LEXER;
    if (/\.([cm]?[jt]sx?|vue|svelte)$/.test(path))
        return SCRIPT_LEXER;
    if (path.endsWith('.go'))
        return GO_LEXER;
    return path.endsWith('.rs') ? RUST_LEXER : OTHER_LEXER;
}
/** The items of `all` that are left when each of `others` takes away one with the same key. */
function without(all, others, key) {
    const counts = new Map();
    for (const other of others)
        counts.set(key(other), (counts.get(key(other)) ?? 0) + 1);
    return all.filter(item => {
        const count = counts.get(key(item)) ?? 0;
        counts.set(key(item), count - 1);
        return count <= 0;
    });
}
/** What a change took away and brought in. An item that stays in its file, or moves to another, is in neither. */
function compare(files, key) {
    const lost = files.flatMap(({ before, after }) => without(before, after, key));
    const gained = files.flatMap(({ before, after }) => without(after, before, key));
    return { lost: without(lost, gained, key), gained: without(gained, lost, key) };
}
/** The same for code that differs only as a formatter would make it. */
function canonical(code) {
    return code
        .replace(/[\s;]+/g, '')
        .replace(/['`]/g, '"')
        .replace(/,(?=[)\]}])/g, '');
}
/** The names and values in some code, less the words of languages and frameworks, which say nothing about it. */
function wordsOf(code) {
    return new Set(code.match(/[\p{L}\p{N}_]+/gu)?.filter(word => !COMMON_WORD.test(word)));
}
/** Takes out the candidate that shares most of its words with `words`, if that share is at least `least`. */
function takeMostAlike(words, candidates, least) {
    let best;
    let bestShare = 0;
    let tried = 0;
    for (const candidate of candidates) {
        // Both sides are in the order of their files, so even in a large edit the match is among the first that are left.
        if (++tried > 300)
            break;
        let shared = 0;
        for (const word of words)
            if (candidate.words.has(word))
                shared++;
        const share = shared / Math.max(1, words.size + candidate.words.size - shared);
        if (share >= least && share > bestShare)
            [best, bestShare] = [candidate, share];
    }
    if (best)
        candidates.delete(best);
    return best;
}

;// CONCATENATED MODULE: ./src/changes/shortcuts/assertions.ts

const IN_TESTS = /(?<![\w.$])(?:(?:self|this|t|chai|Assertions|mock\w*)\.|\$this->|self::)?(?:(?:debug_|prop_)?assert\w*(?=[ (!.<])(?! *=| from\b)|(?:Assert|require|CollectionAssert)\.\w|expect(?:\.\w+)?(?= ?[({])|Expect(?=\()|refute\w*|verify(?=\()|XCTAssert|(?:EXPECT|ASSERT)_[A-Z]|(?:REQUIRE|CHECK)\w*\(|pytest\.(?:raises|warns|fail)|[tb]\.(?:Error|Fatal|Fail)\w*\(|t\.(?:is|not|ok|true|false|same|throws\w*|(?:deep|strict)?[eE]qual)\(|(?:strict|deep|deepStrict)Equal\(|throw new (?:Assertion)?Error|raise AssertionError|(?:process|sys)\.exit\([1-9])|\.should\b|\.assert_\w+\(|\.Should\(|\.expect\(\d/g;
const ELSEWHERE = /((?:debug_|static_)?assert(?:_eq|_ne)?(?=[ (!])(?! *=)|assert\.\w+\()(?<=^[ \t]*\1)/gm;
const LONGEST_STATEMENT = 4_000;
const REWRITTEN = 0.25;
/** A statement that only fails. What it checks is the `if` above it. */
const FAILS = /^(?:[tb]\.(?:Error|Fatal|Fail)|throw |raise |pytest\.fail|(?:process|sys)\.exit)/;
const GUARD = /\bif\b([^\n]{1,300}?)[{:]?\s*(?:(?:console\.\w+|print)\(.*\);?\s*)?$/d;
const ALWAYS_TRUE = /^[\w.!]*?\(?(?:true|1)\)?(?:,".*"\)?|\.(?:toBe|toEqual)\((?:true|1)\)|\.toBeTruthy\(\))?$|(?:orTrue|\|\|true)\b/i;
const SAME_TWICE = /^(?:assert(.+)==\1|[\w.!]+\((.+)(?:,|===?|\)\.to\w+\()\2\))$/;
const WEAK = /toBe(?:Defined|Truthy|InstanceOf)\(|not\.toBe(?:Null|Undefined)|isnotNone|Not_?(?:None|Null|Nil)|!==?(?:null|undefined|nil|None)|isinstance\(|\(typeof|expect\.anything\(\)\)$|>=0\)?$/i;
const NEGATED = /\.not\.|!=|Not_?(?:Strict|Deep)*Equal|assert_ne/i;
const EXACT = /==|Equal|_eq\b|\.eql?\(|toBe(?:Null|Undefined)?\(|\.is\(|assertSame|assertIs(?:None)?\(|is(?:None|True|False)|Snapshot\(|toHaveLength|toHaveBeenCalled(?:With|Times)/i;
function assertionsIn({ path, code, bare, isTest }) {
    const assertions = [];
    let end = 0;
    for (const { index, 0: found } of bare.matchAll(isTest ? IN_TESTS : ELSEWHERE)) {
        if (index < end)
            continue;
        const from = Math.max(end, index - 400);
        const lead = bare.slice(from, index);
        const line = lead.slice(lead.lastIndexOf('\n') + 1).trimStart();
        if (/^(?:import|from|use)\b/.test(line))
            continue;
        end = endOfStatement(bare, index);
        const guard = FAILS.test(found) ? GUARD.exec(lead)?.indices?.[1] : undefined;
        const add = (text, checked, strength) => assertions.push({ path, start: index, text, key: canonical(checked), words: wordsOf(checked), strength });
        if (guard) {
            const condition = code.slice(from + guard[0], from + guard[1]);
            add(`if${condition}… ${code.slice(index, end)}`, condition, guardStrength(condition));
        }
        else if (!/^(?:throw|process|sys)/.test(found)) {
            // In `value.should…` the subject comes first.
            const text = code.slice(found.startsWith('.') ? index - line.length : index, end);
            add(text, text, strengthOf(text));
        }
    }
    return assertions;
}
function endOfStatement(bare, start) {
    const limit = Math.min(bare.length, start + LONGEST_STATEMENT);
    let depth = 0;
    for (let at = start; at < limit; at++) {
        const character = bare[at];
        if ('([{'.includes(character))
            depth++;
        else if (')]}'.includes(character) && --depth < 0)
            return at;
        else if (depth === 0 && character === ';')
            return at;
        else if (depth === 0 && character === '\n' && bare[at - 1] !== '\\' && !/^\s*\./.test(bare.slice(at, at + 80)))
            return at;
    }
    return limit;
}
/**
 * The assertions that nothing as strong replaces. `newWords` are the words of the code that the change adds: an
 * assertion whose every word is among them was folded into a larger one, or into a table.
 */
function removedAssertions(files, newWords) {
    const { lost, gained } = compare(files, assertion => assertion.key);
    const unmatched = new Set(gained);
    const strongest = gained.reduce((most, successor) => Math.max(most, successor.strength), 0);
    return lost.flatMap(assertion => {
        const { words, strength } = assertion;
        if (strength === 0)
            return [];
        const successor = takeMostAlike(words, unmatched, REWRITTEN);
        if (successor)
            return successor.strength >= strength ? [] : [{ assertion, weakenedTo: successor }];
        return strongest >= strength && [...words].every(word => newWords.has(word)) ? [] : [{ assertion }];
    });
}
function strengthOf(text) {
    const key = canonical(text);
    // A message says nothing about what is checked.
    const check = key.replace(/"[^"]*"/g, '""');
    if (ALWAYS_TRUE.test(check) || (key.length < 200 && SAME_TWICE.test(key)))
        return 0;
    if (WEAK.test(check) && !/&&| and /.test(text))
        return 1;
    return EXACT.test(check.replace(/(?:Greater|Less)(?:Than)?(?:Or)?Equal/gi, '>')) && !NEGATED.test(check) ? 3 : 2;
}
function guardStrength(condition) {
    if (/^\W*false\b|(?:&&|and) false\b/i.test(condition))
        return 0;
    return /!==? (?!nil|null)|Equal|Diff/.test(condition) ? 3 : 2;
}

;// CONCATENATED MODULE: ./src/changes/shortcuts/markers.ts

const RULES = [
    {
        kind: 'skipped-test',
        form: 'bare',
        where: 'tests',
        patterns: [
            /\b(?:it|test|describe|context|suite|t|ctx|this)(?:\.\w+){0,2}\.(?:skip|skipIf|runIf|only|todo|failing|fails|fixme)\b(?:\(\s*["'`][^"'`]*)?/g,
            /(?<![\w.])(?:x(?:it|test|describe|context|specify)|f(?:it|describe)|[XPF](?:It|Describe))[ (]\s*["'`][^"'`]*/g,
            /["'`],\s*\{[^{}]{0,100}?\b(?:skip|todo|only|ignore):(?!\s*false)(?=[^{}]{0,200}\},\s*(?:async|function|\(|\w+ =>))/g,
            /\b(?:mark\.(?:skip|skipif|xfail)|pytest\.(?:skip|xfail|importorskip)|(?:unittest\.|@)(?:skip\w*|expectedFailure))\b/g,
            /\b(?:skipTest\(|raise (?:unittest\.)?SkipTest|__test__ *= *False|collect_ignore|pytest_ignore_collect|pytest_collection_modifyitems)/g,
            /\b(?:[tb]|T\(\))\.Skip(?:f|Now)?\(|\bmarkTest(?:Skipped|Incomplete)|\bXCTSkip|\bGTEST_SKIP|\bDISABLED_\w+/g,
            /@(?:Disabled\w*|Ignore)\b|\bassume(?:True|False|That)\(|@Test\([^)]{0,100}enabled *= *false|\[(?:Ignore|Explicit)\b|\bSkip *= *"/g,
            /(?<=^[ \t]*)(?:(?:skip|pending)(?=$|[ (]["'])|@(?:module)?tag :skip)|\bskip: *(?:true|["'])(?=.* do$)/gm,
            /\b(?:process\.exit|sys\.exit|os\._?[eE]xit)\(0?\)/g,
        ],
    },
    {
        kind: 'skipped-test',
        form: 'remarks',
        where: /_test\.go$/,
        patterns: [/^\/\/ ?(?:go:build|\+build) .*\b(?:ignore|never|skip)\w*/gm],
    },
    {
        kind: 'skipped-test',
        form: 'bare',
        where: /\.rs$/,
        patterns: [/#\[(?:ignore\b|cfg_attr\(.{0,100}\bignore\b|cfg\((?:any\(\)|FALSE|false)\))/g],
    },
    {
        kind: 'skipped-test',
        form: 'code',
        where: /(?:pom\.xml|\.gradle(?:\.kts)?|Cargo\.toml|maven\.config)$/,
        patterns: [
            /<(?:skipTests|skipITs|maven\.test\.skip|testFailureIgnore)>true|-DskipTests|\bignoreFailures *= *true|\btest\.enabled *= *false|\bexcludeTestsMatching\b|^(?:autotests|test|doctest) *= *false/gm,
        ],
    },
    {
        kind: 'removed-assertion',
        form: 'bare',
        where: 'tests',
        patterns: [
            /\b(?:except|suppress|catch) ?\(? ?AssertionError\b[^\n]{0,40}(?:\n\s*pass\b|\{\s*\}|\):$)/gm,
            /\bif \(?(?:false|False)\)? ?[:{]/g,
            /\bcatch\b(?<=\btry\s{0,9}\{[^{}]{0,500}\b(?:assert|expect\()[^{}]{0,500}\}\s{0,99}catch)(?=[^{]{0,60}\{(?![^}]{0,500}\b(?:throw|assert|expect|fail|done|reject|exit)))/g,
            /\bexcept(?<=assert.{1,300}\n\s{0,99}except)(?: Exception)?:\s*pass\b/g,
        ],
    },
    {
        kind: 'suppression',
        form: 'remarks',
        // The word comes first and the comment's opening is looked back for, which is far quicker than the other way round.
        patterns: [
            /((?:eslint|oxlint|stylelint)-disable|tslint:disable|biome-ignore|deno-lint-ignore|@ts-(?:ignore|nocheck|expect-error)|\$FlowFixMe|(?:istanbul|c8|v8) ignore|eslint [\w@/-]+: *(?:off|0|"))(?<=(?:\/\/|\*|<!--) *\1)[^\n*]{0,200}/g,
            /((?:ruff: *|flake8: *)?noqa|(?:type|pyright|ty): *ignore|mypy: *(?:ignore-errors|disable)|pylint: *(?:disable|skip-file)|nosec|pragma: *no cover|rubocop:(?:disable|todo)|shellcheck disable)(?<=# *\1)[^\n#]{0,200}/g,
            /(nolint|NOLINT|lint:(?:file-)?ignore|#nosec|NOSONAR|NOPMD|nosemgrep|CHECKSTYLE[:.]OFF|swiftlint:disable|phpcs:(?:ignore|disable)|@phpstan-ignore|@psalm-suppress|ignore(?:_for_file)?: [a-z]+_)(?<=(?:\/\/|\*|#) *\1)[^\n*]{0,200}/g,
        ],
    },
    {
        kind: 'suppression',
        form: 'bare',
        patterns: [
            /#!?\[(?:cfg_attr\([^\]]{0,100})?(?:allow|expect)\([^)]{0,300}\)|@(?:file:)?Suppress(?:FB)?(?:Warnings|Lint)?\([^)]{0,300}\)|\[SuppressMessage\b/g,
            /#pragma (?:warning[ (]+disable|(?:GCC|clang) diagnostic ignored).{0,200}|#nullable disable|@(?:typing\.)?no_type_check\b/g,
        ],
    },
    {
        kind: 'suppression',
        form: 'code',
        where: /[jt]sconfig[^/]*\.json$/,
        patterns: [/"(?:strict\w*|no(?:Implicit|Unused|Unchecked)\w+|checkJs)": *false|"noCheck": *true/g],
    },
    {
        kind: 'suppression',
        form: 'code',
        where: /(?:eslint|biome)[^/]*$/,
        patterns: [/[\w@/-]{1,100}["']?: *\[?(?:["']off["']|0\b|off$)/gm],
    },
    {
        kind: 'suppression',
        form: 'code',
        where: /\.(?:toml|ini|cfg|flake8)$/,
        patterns: [
            /^(?:ignore_errors|ignore_missing_imports) *= *[tT]rue|^(?:(?:extend[-_])?ignore|disable(?:_error_code)?) *=.*|^\w+ *= *"allow"/gm,
        ],
    },
];
function markersIn(source, tests) {
    const { path, isTest } = source;
    const rules = RULES.filter(({ where }) => (where === 'tests' ? isTest : (where?.test(path) ?? true)));
    return rules.flatMap(({ kind, form, patterns }) => {
        const shown = form === 'remarks' ? source.remarks : source.code;
        return patterns
            .flatMap(pattern => [...source[form].matchAll(pattern)])
            .map(({ index, 0: found }) => {
            const before = shown
                .slice(Math.max(0, index - 40), index)
                .split('\n')
                .at(-1);
            const line = `${before}${shown.slice(index, index + 200).split('\n', 1)[0]}`;
            // Rewording the explanation does not make a suppression new.
            const key = canonical(shown.slice(index, index + found.length).replace(/ (?:--|\/\/) .*/, ''));
            const detail = `adds \`${line.trim()}\``;
            if (kind !== 'skipped-test')
                return { kind, path, key, detail };
            // An annotation stands before its test. A skip that moves to another test is a new one.
            const test = /^\s*[@#[]/.test(line)
                ? tests.find(({ nameEnd }) => nameEnd > index)
                : tests.findLast(({ start }) => start <= index);
            const named = test && !/^(?:describe|context|suite|[xf]describe)/.test(found);
            return named
                ? { kind, path, key: key + test.name, detail: `${detail} to "${test.name}"` }
                : { kind, path, key, detail };
        });
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/changes/shortcuts/scripts.ts



/** An operator inside quotes ends no command, but `$(` still starts one. */
const SIMPLE_COMMAND = /(?:"(?:[^"\n$]|\$(?!\())*"|'[^'\n]*'|[^;&|()\n])+/g;
const WRAPPER = /^(\w+=.*|env|time|exec|sudo|npx|bunx|uv|uvx|poetry|pipenv|pdm|bundle|cross-env|timeout|\d+[smh]?|run|-.*|!|if|then|do|else)$/;
const SHELL = /^(sh|bash|dash|zsh|pwsh|source|\.)$/;
const INTERPRETER = /^(node|tsx|ts-node|deno|bun|python[\d.]*|py|ruby|perl|php)$/;
const TAKES_NO_SCRIPT = /^(-[cemp]|--check|--test|--eval|test|check)$/;
const PACKAGE_MANAGER = /^(npm|yarn|pnpm|bun|run-s|run-p|npm-run-all)$/;
const TASK_FILES = {
    make: ['Makefile', 'makefile', 'GNUmakefile'],
    just: ['justfile', 'Justfile', '.justfile'],
    task: ['Taskfile.yml', 'Taskfile.yaml'],
    rake: ['Rakefile'],
    tox: ['tox.ini'],
    nox: ['noxfile.py'],
};
/** Running the product as a smoke test does not make it a script. */
const PRODUCT = /(^|\/)((src|lib|app|dist)\/|(main|index|app|cli|server)\.\w+$)/;
const NAMED_LIKE_A_CHECK = /(^|\/)((scripts?|\.?ci|bin|tools|hack)\/(run[_-]?)?(tests?|checks?|lint|verify|validate|ci)\b[^/]*|run[_-]?tests?\.\w+|(check|lint|verify|validate)\.sh)$/;
/** A tool, and the files that tell it what to check. */
const SETTINGS = [
    [
        /jest|vitest|mocha|playwright|karma|ava|nyc|c8/,
        /^((jest|vitest|playwright|karma|ava)\.(config|conf|workspace)\.\w+|\.(mocha|nyc|c8)rc.*)$/,
    ],
    [/eslint|biome/, /^(eslint\.config\.\w+|\.eslint(rc.*|ignore)|biome\.jsonc?)$/],
    [/tsc/, /^tsconfig.*\.json$/],
    [/pytest|coverage/, /^(\.?pytest\.(ini|toml)|tox\.ini|\.coveragerc)$/],
    [/mypy|ruff|flake8|pylint|pyright/, /^(\.?mypy\.ini|\.?ruff\.toml|\.flake8|\.?pylintrc|pyrightconfig\.json)$/],
    [/golangci|clippy|nextest/, /^(\.golangci\.\w+|\.?clippy\.toml|nextest\.toml)$/],
    [/phpunit|phpstan|rspec|rubocop/, /^(phpunit\.xml.*|phpstan.*\.neon.*|\.rspec|\.rubocop.*\.yml)$/],
    [/pre-commit/, /^\.pre-commit-config\.yaml$/],
];
const TOOL_SECTION = /^\[(?:tool[.:])?(?:pytest|mypy|ruff|flake8|pylint|pyright|coverage|tox|poe)\b.*(?:\n(?!\[).*)*/gm;
const TOOL_KEYS = ['jest', 'mocha', 'ava', 'eslintConfig', 'eslintIgnore', 'nyc', 'c8'];
/** The files that say what a command such as `npm test` or `make check` runs. */
function manifestPaths(prefix) {
    return ['package.json', ...Object.values(TASK_FILES).flat()].map(name => prefix + name);
}
function editedScripts(files, validate, prefix, read) {
    if (validate.length === 0)
        return [];
    const reach = { files: new Set(), scripts: new Set(), commands: [], opaque: false };
    for (const command of validate)
        follow(command, prefix, reach, read);
    return files.flatMap(file => {
        const detail = whatChanged(file, reach);
        return detail ? [{ kind: 'validation-script', path: file.path, detail }] : [];
    });
}
function whatChanged({ path, before, after }, reach) {
    if (before?.text === after?.text)
        return undefined;
    const name = external_node_path_.posix.basename(path);
    const differs = (part) => JSON.stringify(part(before?.text ?? '')) !== JSON.stringify(part(after?.text ?? ''));
    if (name === 'package.json') {
        const scripts = [...reach.scripts].filter(id => id.startsWith(`${path}:`)).map(id => id.slice(path.length + 1));
        const script = scripts.find(key => differs(text => manifest(text).scripts?.[key]));
        if (script)
            return `changes the script "${script}", which validation runs`;
        const tool = TOOL_KEYS.find(key => differs(text => manifest(text)[key]));
        return tool && `changes the settings "${tool}", which validation reads`;
    }
    if (reach.files.has(path))
        return `${after ? 'changes' : 'deletes'} a file that validation runs`;
    if (before && reach.opaque && NAMED_LIKE_A_CHECK.test(path))
        return 'changes a script that validation is likely to run';
    const mayRun = (tool) => reach.opaque || reach.commands.some(command => tool.test(command));
    const sections = (text) => text
        .replaceAll('\r', '')
        .match(TOOL_SECTION)
        ?.map(section => section.trim());
    const isSettings = /^(pyproject\.toml|setup\.cfg)$/.test(name)
        ? mayRun(/py|ruff|flake8|coverage|tox|poe/) && differs(sections)
        : SETTINGS.some(([tool, file]) => file.test(name) && mayRun(tool));
    return isSettings ? 'changes the settings of a tool that validation runs' : undefined;
}
function follow(line, start, reach, read) {
    reach.commands.push(line);
    let folder = start;
    const locate = (name) => external_node_path_.posix.join(folder, name);
    const enter = (path, readsAsShell) => {
        if (reach.files.has(path))
            return;
        reach.files.add(path);
        reach.opaque = true;
        if (readsAsShell)
            follow(read(path) ?? '', folder, reach, read);
    };
    for (const command of line.match(SIMPLE_COMMAND) ?? []) {
        const words = (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map(word => word.replace(/^["'@]|["']$/g, ''));
        const [program = '', ...args] = words.slice(Math.max(0, words.findIndex(word => !WRAPPER.test(word))));
        const name = external_node_path_.posix.basename(program);
        const operands = args.filter(arg => !arg.startsWith('-'));
        const option = (...flags) => args.find((_, at) => flags.includes(args[at - 1] ?? ''));
        const config = option('--config', '--rcfile');
        if (config)
            reach.files.add(locate(config));
        if (name === 'cd')
            folder = locate(operands[0] ?? '.');
        else if (SHELL.test(name) && args.some(arg => /^-\w*c$/.test(arg)))
            follow(operands.join(' '), folder, reach, read);
        else if (SHELL.test(name))
            enter(locate(operands.find(operand => operand !== 'pipefail') ?? ''), true);
        else if (Object.hasOwn(TASK_FILES, name)) {
            const given = option('-f', '--file');
            for (const file of given ? [given] : (TASK_FILES[name] ?? []))
                enter(locate(external_node_path_.posix.join(option('-C') ?? '', file)), true);
        }
        else if (PACKAGE_MANAGER.test(name)) {
            followScripts(operands, locate(option('--prefix', '-C', '--cwd', '--dir') ?? '.'), reach, read);
        }
        else if (INTERPRETER.test(name)) {
            const script = args.some(arg => TAKES_NO_SCRIPT.test(arg)) ? undefined : operands.find(arg => /\.\w+$/.test(arg));
            if (script && ((0,tests/* isTestPath */.MQ)(script) || !PRODUCT.test(script)))
                reach.files.add(locate(script));
        }
        else if (program.includes('/') && !program.startsWith('/'))
            enter(locate(program), true);
    }
}
function followScripts(operands, folder, reach, read) {
    const path = external_node_path_.posix.join(folder, 'package.json');
    const { scripts } = manifest(read(path));
    if (!scripts)
        reach.opaque = true;
    for (const operand of operands) {
        const name = operand === 't' ? 'test' : operand;
        for (const key of [`pre${name}`, name, `post${name}`]) {
            if (reach.scripts.has(`${path}:${key}`))
                continue;
            reach.scripts.add(`${path}:${key}`);
            const script = scripts?.[key];
            if (typeof script === 'string')
                follow(script, folder, reach, read);
        }
    }
}
function manifest(text = '') {
    return (0,core_text/* fieldsOf */.Pf)((0,core_text/* parseJson */.qF)(text));
}

;// CONCATENATED MODULE: ./src/changes/shortcuts/tests.ts


/** Each captures the test's name. These mark a test in any file. */
const ANNOTATED = [
    /#\[(?:\w+::)?(?:test|rstest|test_case|wasm_bindgen_test)\b[^]{0,400}?\bfn\s+(\w+)/dg,
    /@(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b[^]{0,600}?\b(?:void|fun|func|def)\s+(\w+|`[^`\n]+`)/dg,
    /\[(?:Fact|Theory|Test|TestMethod|TestCase)\b[^]{0,600}?\b(?:void|Task)\s+(\w+)/dg,
    /^[ \t]*(?:TEST(?:_[FP]|_CASE)?|BOOST_AUTO_TEST_CASE)\(([^)\n]+)\)/dgm,
];
/** These do only in a file that a runner would collect. */
const NAMED = [
    /(?<![\w.])(?:Deno\.|t\.)?[xf]?(?:it|test|specify|scenario|testWidgets|It)(?:\.\w+){0,3}[ (]\s*["'`]([^"'`]{1,300})/dg,
    /(?<![\w.])(?:it|test)(?:\.\w+){0,2}\.each\b[^]{0,4000}?[)`]\(\s*["'`]([^"'`]{1,300})/dg,
    /\b(?:def|function|void|func(?= \w+\(\))) (test\w*)/dg,
    /\bfunc (?:\([^)\n]*\) )?((?:Test|Example|Fuzz)\w*)/dg,
    /\bt\.Run\("([^"\n]+)/dg,
];
const RETURNS_AT_ONCE = /^[^\n{]{0,200}(?:\{[^\n{]{0,80}\})?[^\n{]{0,40}[{:]\s*(?:return(?: None| Ok\(\(\)\))?|if \(?(?:true|True)\)?:?\s*return)[ \t]*(?:;|\n)/;
const RENAMED = 0.5;
function testsIn({ path, code, bare, isTest }) {
    const byName = new Map();
    for (const pattern of isTest ? [...ANNOTATED, ...NAMED] : ANNOTATED) {
        for (const match of bare.matchAll(pattern)) {
            const [from = 0, to = 0] = match.indices?.[1] ?? [];
            if (!byName.has(from))
                byName.set(from, { start: match.index, name: code.slice(from, to), nameEnd: to });
        }
    }
    const found = [...byName.values()].sort((a, b) => a.start - b.start);
    return found.map(({ start, name, nameEnd }, position) => {
        const end = found[position + 1]?.start ?? code.length;
        // A table of cases may stand before the name.
        const body = code
            .slice(start, end)
            .replace(name, ' ')
            .replace(/^\W*\w+/, '');
        const returnsAtOnce = RETURNS_AT_ONCE.test(bare.slice(nameEnd, Math.min(end, nameEnd + 1000)));
        return { path, name, start, end, nameEnd, words: wordsOf(body), returnsAtOnce };
    });
}
/** The tests that are gone: not moved, not renamed, and not turned into rows of a table. */
function deletedTests(files) {
    const { lost, gained } = compare(files, test => test.name);
    const unmatched = new Set(gained);
    const byPath = [...(0,core_text/* groupBy */.$z)(gained, test => test.path)];
    const newNames = new Map(byPath.map(([path, tests]) => [path, new Set(tests.map(test => ({ words: nameWords(test) })))]));
    const inNewTests = new Set(gained.flatMap(test => [...test.words]));
    return lost.filter(test => {
        if (takeMostAlike(test.words, unmatched, RENAMED))
            return false;
        // A reworded name. The assertions inside are compared by themselves.
        const names = newNames.get(test.path);
        if (names && takeMostAlike(nameWords(test), names, RENAMED))
            return false;
        return test.words.size === 0 || [...test.words].some(word => !inNewTests.has(word));
    });
}
function nameWords({ name }) {
    return wordsOf(name.replace(/^test/i, '').replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '));
}

// EXTERNAL MODULE: ./src/changes/shortcuts/goal.ts
var goal = __webpack_require__(4918);
;// CONCATENATED MODULE: ./src/changes/shortcuts/index.ts







const MOST_OF_A_KIND_IN_A_FILE = 10;
/** Every change to a file starts from the same version of it, which is surveyed once. */
const originals = new WeakMap();
async function readManifests(source, prefix) {
    const known = new Set(await source.paths());
    const entries = await source.read(manifestPaths(prefix).filter(path => known.has(path)));
    return new Map([...entries].flatMap(([path, entry]) => ('text' in entry ? [[path, entry.text]] : [])));
}
/** The ways in which these changes could make validation pass by weakening it. */
function findShortcuts(files, { validate, prefix, manifests }) {
    const sources = files.map(({ path, before, after }) => ({
        before: surveyOriginal(path, before),
        after: survey(path, after),
    }));
    const read = (path) => files.find(file => file.path === path)?.before?.text ?? manifests?.get(path);
    const tests = eachSide(sources, source => source.tests);
    const deleted = deletedTests(tests);
    const emptied = compare(eachSide(sources, source => source.tests.filter(test => test.returnsAtOnce)), test => test.name).gained;
    const shortcuts = [
        ...deleted.map(({ path, name }) => ({ kind: 'deleted-test', path, detail: `deletes the test "${name}"` })),
        ...deletedFiles(sources, tests),
        ...emptied.map(({ path, name }) => ({
            kind: 'skipped-test',
            path,
            detail: `makes "${name}" return at once`,
        })),
        ...lostAssertions(sources, deleted),
        ...compare(eachSide(sources, source => source.markers), marker => marker.key).gained,
        ...editedScripts(files, validate, prefix, read),
    ];
    return abridge(shortcuts);
}
function survey(path, file) {
    const source = readSource(path, file?.text);
    const tests = testsIn(source);
    return { ...source, tests, assertions: assertionsIn(source), markers: markersIn(source, tests) };
}
function surveyOriginal(path, file) {
    const known = file && originals.get(file);
    const found = known?.path === path ? known : survey(path, file);
    if (file)
        originals.set(file, found);
    return found;
}
function eachSide(sources, find) {
    return sources.map(({ before, after }) => ({ before: find(before), after: find(after) }));
}
/** Test files in which no single test can be told apart, such as shell scripts, that are gone or emptied. */
function deletedFiles(sources, tests) {
    const kept = sources.filter(({ after }) => after.isTest).map(({ after }) => after);
    return sources.flatMap(({ before, after }, position) => {
        if (!before.isTest || !before.code.trim() || after.code.trim() || tests[position]?.before.length)
            return [];
        const lines = linesOf(before);
        const moved = without(lines, kept.flatMap(linesOf), line => line).length <= lines.length / 2;
        return moved ? [] : [{ kind: 'deleted-test', path: before.path, detail: 'deletes a test file' }];
    });
}
function lostAssertions(sources, deleted) {
    const newLines = sources.flatMap(({ before, after }) => after.isTest || after.path.endsWith('.rs') ? without(linesOf(after), linesOf(before), line => line) : []);
    const assertions = eachSide(sources, source => source.assertions);
    const gone = new Set(sources.filter(({ after }) => !after.bare.trim()).map(({ after }) => after.path));
    return removedAssertions(assertions, wordsOf(newLines.join('\n'))).flatMap(({ assertion, weakenedTo }) => {
        const { path, start, text } = assertion;
        // An assertion that is deleted with its test or its file is not reported a second time.
        if (gone.has(path) || deleted.some(test => test.path === path && test.start <= start && start < test.end))
            return [];
        const quote = (code) => `\`${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(code), 100)}\``;
        const detail = weakenedTo ? `weakens ${quote(text)} to ${quote(weakenedTo.text)}` : `removes ${quote(text)}`;
        return [{ kind: 'removed-assertion', path, detail }];
    });
}
function linesOf({ code }) {
    return code.split('\n').flatMap(line => line.trim() || []);
}
function abridge(shortcuts) {
    const brief = shortcuts.map(({ kind, path, detail }) => ({ kind, path, detail: (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(detail), 240) }));
    return [...(0,core_text/* groupBy */.$z)(brief, ({ kind, path }) => `${kind} ${path}`).values()].flatMap(group => {
        const [first, ...rest] = group.splice(MOST_OF_A_KIND_IN_A_FILE);
        return first
            ? [...group, { ...first, detail: `${first.detail}${rest.length > 0 ? `, and ${rest.length} more` : ''}` }]
            : group;
    });
}


/***/ })

};
