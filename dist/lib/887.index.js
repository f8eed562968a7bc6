export const id = 887;
export const ids = [887];
export const modules = {

/***/ 4768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ isSameFile),
/* harmony export */   K6: () => (/* binding */ fuse),
/* harmony export */   SP: () => (/* binding */ touchesAny),
/* harmony export */   Zz: () => (/* binding */ compose),
/* harmony export */   kg: () => (/* binding */ combine)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5459);

/** What several edits of the same snapshot do together, or nothing when they overlap. */
function combine(edits, options) {
    const byPath = new Map();
    for (const file of edits.flat()) {
        const earlier = byPath.get(file.path);
        const merged = earlier ? mergeFile(earlier, file, options) : file;
        if (!merged)
            return undefined;
        byPath.set(file.path, merged);
    }
    const paths = [...byPath.values()].filter(file => file.after).map(file => file.path);
    const fileAndFolder = paths.some(path => paths.some(other => other.startsWith(`${path}/`)));
    return fileAndFolder ? undefined : [...byPath.values()];
}
function mergeFile(ours, theirs, options) {
    if (isSameFile(ours.after, theirs.after))
        return ours;
    const { before } = ours;
    if (!before || !ours.after || !theirs.after)
        return undefined;
    const text = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTexts */ .Bq)(before.text, ours.after.text, theirs.after.text, options);
    if (text === undefined)
        return undefined;
    const executable = ours.after.executable === before.executable ? theirs.after.executable : ours.after.executable;
    return { ...ours, after: { ...ours.after, text, executable } };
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
function touchesAny({ files }, paths) {
    return files.some(file => paths.includes(file.path));
}
/** Changes that can only ship together, as one. It keeps the first one's id. */
function fuse([first, ...others], files) {
    const all = [first, ...others];
    const distinct = (texts) => [...new Set(texts.filter(Boolean))];
    return {
        ...first,
        summary: distinct(all.map(change => change.summary)).join('; '),
        why: distinct(all.map(change => change.why)).join('\n\n'),
        files,
        placements: all.flatMap(change => change.placements),
        verdicts: all.flatMap(change => change.verdicts),
        reworks: Math.max(...all.map(change => change.reworks)),
        repairs: all.flatMap(change => change.repairs),
    };
}


/***/ }),

/***/ 9726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ couplingName),
/* harmony export */   Tm: () => (/* binding */ editedIn),
/* harmony export */   To: () => (/* binding */ leftovers),
/* harmony export */   a4: () => (/* binding */ editedInText)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5459);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8273);




function editedIn(files) {
    return (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFiles */ .pm)(files, 0).map(diff => {
        const edited = fromMarkedLines(diff.path, diff.before?.text ?? '', diff.hunks.flatMap(hunk => hunk.lines));
        // Other files import a file by its name.
        const moduleOf = (path) => ({ name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name, local: false });
        if (diff.kind === 'added' || diff.kind === 'renamed')
            edited.introduced.push(moduleOf(diff.path));
        if (diff.kind === 'deleted' || diff.kind === 'renamed')
            edited.withdrawn.push(moduleOf(diff.oldPath));
        return edited;
    });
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
        .filter(_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._m);
    const [added, removed] = [marked('+'), marked('-')];
    const defined = (texts) => ((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(path) ? [] : texts.flatMap(_names_js__WEBPACK_IMPORTED_MODULE_2__/* .definitionsIn */ .kM));
    return { path, before, added, removed, introduced: defined(added), withdrawn: defined(removed) };
}
/**
 * The name that ties a change to edits that will not ship, if there is one. `staying` is everything that will,
 * the change included.
 */
function couplingName(change, gone, staying) {
    for (const ours of change) {
        for (const theirs of gone) {
            const name = usesWhatIsGone(ours, theirs, staying) ?? strandsWhatIsGone(ours, theirs, staying);
            if (name)
                return name;
        }
    }
    return undefined;
}
/** We use a name, or a form of it, that only the lost edit defined. */
function usesWhatIsGone(ours, theirs, staying) {
    const followsRename = onlyIn(theirs.withdrawn, theirs.introduced).some(({ name, local }) => !local && ours.removed.some(line => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .mentions */ .wy)(line, name)));
    return theirs.introduced.find(definition => {
        const { name } = definition;
        if (!reaches(definition, theirs, ours) || !ours.added.some(line => uses(ours.path, line, name)))
            return false;
        if (isIntroduced(definition, ours, staying) || (!definition.local && isOwnName(name, ours)))
            return false;
        const earlier = theirs.withdrawn.find(other => other.name === name);
        if (earlier)
            return earlier.parameters?.all !== definition.parameters?.all && !(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(ours.path);
        return followsRename || !(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .mentions */ .wy)(ours.before, name);
    })?.name;
}
/** We remove a name, or change how it is called, and only the lost edit updated a line that uses it. */
function strandsWhatIsGone(ours, theirs, staying) {
    if ((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(theirs.path))
        return undefined;
    const isUpdated = (line) => staying.some(({ path, removed }) => (path === theirs.path || !theirs.path) && removed.includes(line));
    return ours.withdrawn.find(definition => {
        const { name } = definition;
        const stale = (line) => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .mentions */ .wy)(line, name) && !isUpdated(line) && !theirs.added.includes(line);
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
/** A variable of our own that happens to share the name. An import of it does not count. */
function isOwnName(name, { added }) {
    const declares = new RegExp(`^\\s+(?:(?:const|let|var|val)\\s+)?${name.replace(/\W/g, '\\$&')}\\s*:?=(?!=)(?!.*require\\()`);
    return added.some(line => declares.test(line));
}
function uses(path, line, name) {
    return ((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .mentions */ .wy)(line, name) &&
        (!(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(path) || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCompound */ .cB)(name) || line.includes(`\`${name}`) || line.includes(`${name}(`)));
}
function onlyIn(definitions, others) {
    return definitions.filter(({ name }) => !others.some(other => other.name === name));
}
const MOST_LEFTOVERS = 8;
/** Lines that still mention a name which the change removes. The reviewer cannot see them otherwise. */
function leftovers(files, known) {
    const edited = editedIn(files);
    const names = onlyIn(edited.flatMap(({ withdrawn }) => withdrawn), edited.flatMap(({ introduced }) => introduced)).filter(({ local }) => !local);
    const texts = new Map(known);
    for (const { path, after } of files)
        texts.set(path, after?.text ?? '');
    const found = [];
    for (const name of new Set(names.map(definition => definition.name))) {
        for (const [path, text] of texts) {
            if (found.length >= MOST_LEFTOVERS)
                return found;
            if (!text.includes(name))
                continue;
            const lines = text.split('\n');
            const at = lines.findIndex(line => (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._m)(line) && uses(path, line, name));
            if (at >= 0)
                found.push(`This change removes a definition of ${name}. ${path}:${at + 1} still has: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(lines[at]?.trim() ?? '', 120)}`);
        }
    }
    return found;
}


/***/ }),

/***/ 6539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ failedCommands),
/* harmony export */   J_: () => (/* binding */ howItFailed),
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   qQ: () => (/* binding */ howItEnded),
/* harmony export */   vH: () => (/* binding */ failureSignature),
/* harmony export */   yN: () => (/* binding */ placesIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const TELLING = /error|fail|panic|exception|assert|expected|received|traceback|undefined|not ok|[✕✖✗●]|^E\s|\.\w+[:(]\d+/i;
const LONGEST_LINE = 400;
function failedCommands({ commands }) {
    return commands.filter(result => result.timedOut || result.exitCode !== 0);
}
function howItEnded({ command, exitCode, timedOut }) {
    return `\`${command}\` ${timedOut ? 'timed out' : exitCode === null ? 'was killed' : `exited with ${exitCode}`}`;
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
        .map(line => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line.trimEnd(), LONGEST_LINE));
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
/** The known files that a failure points to, with the lines that it names, in order of appearance. */
function placesIn(validation, paths) {
    const byName = new Map();
    const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
    for (const path of paths) {
        const namesakes = byName.get(nameOf(path));
        if (namesakes)
            namesakes.push(path);
        else
            byName.set(nameOf(path), [path]);
    }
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


/***/ }),

/***/ 8273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   cB: () => (/* binding */ isCompound),
/* harmony export */   kM: () => (/* binding */ definitionsIn),
/* harmony export */   wy: () => (/* binding */ mentions),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
const NAME = '([A-Za-z_$][\\w$]*)';
const DECLARATION = new RegExp(`(?:^|\\s)(?:function\\*?|def|class|interface|enum|struct|trait|type|fn|fun|mod|module|record|namespace|macro_rules!|#define|func(?:\\s*\\([^)]*\\))?)\\s+${NAME}`);
const VARIABLE = new RegExp(`(?:^|\\s)(?:const|let|var|val|static)\\s+(?:mut\\s+)?${NAME}\\s*(?:[:=;]|\\w+\\s*(?:=|$))`);
const METHOD = new RegExp(`^\\s*(?:[\\w<>[\\],*&:?]+\\s+)*\\*?${NAME}\\s*\\([^;()]*\\)[^;=()]*\\{\\s*$`);
const ASSIGNMENT = new RegExp(`^\\s*(?:(?:public|private|protected|readonly|pub)\\s+)*(?:self\\.|this\\.|")?${NAME}"?\\??\\s*[:=](?![=:])`);
const IMPORT = /^\s*(?:import|from\s+\S+\s+import|(?:pub\s+)?use|using|#include)\b|\brequire\(|^\s*"[\w./-]+"\s*$/;
const COMMENT = /^\s*(?:\/\/|\/\*|\*\s|\*$|#(?![a-z[!])|--\s|<!--)/;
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
    if (IMPORT.test(line)) {
        const names = line.match(/[A-Za-z_$][\w$]*/g) ?? [];
        return names.filter(name => !KEYWORDS.has(name)).map(name => ({ name, local: true }));
    }
    const indented = /^\s/.test(line);
    const declared = DECLARATION.exec(line)?.[1];
    const variable = VARIABLE.exec(line)?.[1];
    const assigned = ASSIGNMENT.exec(line)?.[1];
    const name = declared ?? variable ?? METHOD.exec(line)?.[1] ?? assigned;
    if (!name || KEYWORDS.has(name))
        return [];
    const local = !declared && indented && (name === variable || (name === assigned && !isCompound(name)));
    const callable = name !== assigned && (name !== variable || line.includes('=>'));
    return [{ name, local, parameters: callable ? parametersOf(line.slice(line.indexOf(name))) : undefined }];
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

/***/ 9505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k9: () => (/* binding */ sendBack),
  I$: () => (/* binding */ shortlistOf),
  tF: () => (/* binding */ soleDraft),
  UF: () => (/* binding */ unlessUnusable),
  vw: () => (/* binding */ unplaced),
  $c: () => (/* binding */ withFindings)
});

// EXTERNAL MODULE: ./src/changes/combine.ts
var combine = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/changes/coupling.ts
var coupling = __webpack_require__(9726);
// EXTERNAL MODULE: ./src/changes/findings/index.ts + 6 modules
var findings = __webpack_require__(2406);
;// CONCATENATED MODULE: ./src/changes/shortlist.ts

/** The changes that are still in the running, and what became of the rest. */
class Shortlist {
    kept = [];
    dropped = [];
    /** Edits that will not ship: dropped changes, ignored hunks, and the earlier forms of reworked changes. */
    gone = [];
    copy() {
        const { kept, dropped, gone } = this;
        return Object.assign(new Shortlist(), { kept: [...kept], dropped: [...dropped], gone: [...gone] });
    }
    /** Puts a change where the first of those that it replaces stood, or else last. */
    put(change, replaced = []) {
        const first = this.kept.find(other => replaced.includes(other));
        if (first)
            this.kept = this.kept.flatMap(other => (other === first ? [change] : replaced.includes(other) ? [] : [other]));
        else
            this.kept = [...this.kept, change];
    }
    /** Takes a change out without a record, because another form of it follows. */
    withdraw(change, edited = (0,coupling/* editedIn */.Tm)(change.files)) {
        this.kept = this.kept.filter(other => other !== change);
        this.gone.push(...edited);
    }
    drop(drop, edited) {
        this.withdraw(drop.change, edited);
        this.dropped.push(drop);
    }
    /** Drops whatever cannot work without the edits that are gone, until what is left stands alone. */
    dropCoupled() {
        if (this.gone.length === 0)
            return;
        const edited = new Map(this.kept.map(change => [change, (0,coupling/* editedIn */.Tm)(change.files)]));
        const staying = [...edited.values()].flat();
        for (const [change, ours] of edited) {
            const name = (0,coupling/* couplingName */.Js)(ours, this.gone, staying);
            if (!name)
                continue;
            this.drop({ change, stage: 'coupling', reason: `It is tied through ${name} to an edit that was dropped.` }, ours);
            return this.dropCoupled();
        }
    }
}

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/steps/generate.ts
var generate = __webpack_require__(5724);
;// CONCATENATED MODULE: ./src/steps/rework.ts



function rework(asker, brief, { summary, why, edit, feedback }) {
    const task = (0,core_text/* sections */.V0)(asker.prompts.text('rework'), (0,tags/* verbatim */.Bj)('sent-back', {}, (0,core_text/* sections */.V0)(summary, why, edit)), (0,tags/* verbatim */.Bj)('feedback', {}, feedback));
    return (0,generate/* askForChanges */.uT)(asker, 'rework', brief, task);
}

// EXTERNAL MODULE: ./src/flows/propose/placing.ts + 1 modules
var placing = __webpack_require__(5728);
;// CONCATENATED MODULE: ./src/flows/propose/drafting.ts









const MAX_REWORKS = 2;
/** Turns a reply into changes that can each ship without the others. Ids count on from `lastId`. */
async function shortlistOf(tools, brief, { drafts, unfinished }, lastId) {
    const list = new Shortlist();
    const idAt = (position) => `c${lastId + position}`;
    /** By position, the id of the change that now holds each draft. */
    const holders = drafts.map((_, index) => idAt(index + 1));
    for (const [index, draft] of drafts.entries()) {
        const change = unplaced(idAt(index + 1), draft, brief);
        const needed = draft.dependsOn.filter(position => position <= index).map(position => holders[position - 1]);
        if (list.dropped.some(drop => needed.includes(drop.change.id))) {
            list.drop({ change, stage: 'coupling', reason: 'It depends on a change that was dropped.' }, (0,coupling/* editedInText */.a4)(draft.edit));
            continue;
        }
        const before = list.kept;
        await admit(tools, brief, list, change, draft.edit, before.filter(other => needed.includes(other.id)));
        const holder = list.kept.find(other => !before.includes(other));
        const fused = [change, ...before.filter(other => !list.kept.includes(other))].map(({ id }) => id);
        for (const [at, id] of holders.entries())
            if (holder && fused.includes(id))
                holders[at] = holder.id;
    }
    if (unfinished) {
        const change = unplaced(idAt(drafts.length + 1), unfinished, brief);
        list.drop({ change, stage: 'apply', reason: 'The reply was cut off before this change ended.' }, (0,coupling/* editedInText */.a4)(unfinished.edit));
    }
    return list;
}
function unplaced(id, { summary, category, why }, { goal }) {
    const description = { summary: summary || (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(goal), 70), category, why };
    return { id, ...description, files: [], placements: [], findings: [], verdicts: [], reworks: 0, repairs: [] };
}
function withFindings({ settings, manifests }, { snapshot }, change) {
    return {
        ...change,
        findings: (0,findings/* findShortcuts */.XL)(change.files, { validate: settings.validate, prefix: snapshot.prefix, manifests }),
    };
}
/** A reply that was asked for one change, as one, however many it holds. Nothing when part of it is missing. */
function soleDraft({ drafts, unfinished }) {
    const [first] = drafts;
    return first && !unfinished ? { ...first, edit: drafts.map(draft => draft.edit).join('\n') } : undefined;
}
async function admit(tools, brief, list, change, edit, needs) {
    const placed = await (0,placing/* placeBeside */.O)(tools, brief, edit, list.kept, needs);
    if (placed.kind === 'misfit')
        return sendBack(tools, brief, list, { change, stage: 'apply', reason: placed.reason }, edit, needs);
    if (placed.kind !== 'placed') {
        const stage = placed.kind === 'forbidden' ? 'policy' : 'apply';
        return list.drop({ change, stage, reason: placed.reason }, (0,coupling/* editedInText */.a4)(edit));
    }
    const { files, placements, absorbed } = placed;
    const [first, ...rest] = absorbed;
    const own = { ...change, placements };
    if (files.length > 0)
        return list.put(withFindings(tools, brief, (0,combine/* fuse */.K6)(first ? [first, ...rest, own] : [own], files)), absorbed);
    for (const undone of absorbed)
        list.drop({ change: undone, stage: 'apply', reason: 'A later change undoes it.' });
    // A first draft that is already in place is no refusal. One that was sent back must not vanish.
    if (change.reworks > 0)
        list.drop({ change, stage: 'apply', reason: 'Once reworked, it changes nothing.' });
}
/** Has a change written again with the reason as feedback, or drops it for that reason when its attempts are spent. */
async function sendBack(tools, brief, list, drop, written, needs = []) {
    const { change, reason } = drop;
    const edited = written === undefined ? (0,coupling/* editedIn */.Tm)(change.files) : (0,coupling/* editedInText */.a4)(written);
    if (change.reworks >= MAX_REWORKS)
        return list.drop(drop, edited);
    tools.notify({
        type: 'step',
        step: 'rework',
        message: `Reworking "${change.summary}": ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(reason), 300)}`,
    });
    const edit = written ?? (0,patch/* formatPatch */.Gu)((0,patch/* diffFiles */.pm)(change.files));
    const answer = await unlessUnusable(tools, rework(tools, brief, { ...change, edit, feedback: reason }));
    const draft = answer?.reply.kind === 'changes' ? soleDraft(answer.reply) : undefined;
    if (!answer || !draft)
        return list.drop(drop, edited);
    list.withdraw(change, edited);
    const description = draft.summary ? { summary: draft.summary, category: draft.category, why: draft.why } : {};
    const reworked = { ...change, ...description, files: [], findings: [], reworks: change.reworks + 1 };
    await admit(tools, { ...brief, context: answer.context }, list, reworked, draft.edit, needs);
}
/** A failed attempt to improve one change costs that change alone, and not the run. */
async function unlessUnusable({ notify }, attempt) {
    try {
        return await attempt;
    }
    catch (error) {
        if (!(error instanceof errors/* UnusableReply */.M || error instanceof errors/* ContextOverflow */.G1))
            throw error;
        notify({ type: 'warning', message: error.message });
        return undefined;
    }
}


/***/ }),

/***/ 5728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ placeBeside),
  I: () => (/* binding */ placeOver)
});

// EXTERNAL MODULE: ./src/changes/combine.ts
var combine = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/context/index.ts + 21 modules
var context = __webpack_require__(6249);
;// CONCATENATED MODULE: ./src/core/credentials.ts
/** Formats that their issuers made recognisable. */
const FORMATS = [
    [
        'a private key',
        /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[^A-Za-z0-9]{0,40}(?:[rn]\W{0,40})*(?:[\w-]+: [^\n]{0,80}\s+)*[A-Za-z0-9+/]{20,}(?![\w+/]|\.\.|…)/g,
    ],
    ['a GitHub token', /\b(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})/g],
    ['a GitLab token', /\bglpat-[\w-]{20,}/g],
    ['an AWS access key', /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
    ['a Google API key', /\bAIza[\w-]{35}/g],
    ['a Slack token', /\b(?:xox[abeprs]|xapp)-\d[A-Za-z0-9-]{18,}/g],
    ['a Slack webhook', /\bhooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,}/g],
    ['a Stripe key', /\b[sr]k_live_[A-Za-z0-9]{20,}/g],
    ['an npm token', /\bnpm_[A-Za-z0-9]{36}\b/g],
    ['a PyPI token', /\bpypi-AgE[\w-]{50,}/g],
    ['a Hugging Face token', /\bhf_[A-Za-z0-9]{34,}\b/g],
    ['a SendGrid key', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
    ['an API key', /(?<![\w-])sk-(?!test)(?=[\w-]{0,200}[A-Za-z0-9]{16})(?=[\w-]{0,200}\d)[\w-]{20,}/g],
];
const ASSIGNED = /(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|account[_-]?key)(?:[_-]?(?:key|value))?["'`\]]{0,2}(?:\s{0,4}:\s{0,4}&?\w{3,6})?\s{0,4}(?::=|=>|[=:])\s{0,4}(["'`]?)([\w+/=.~!@#%^&*-]{16,200})(?:\1(?![\w(+/=.~!@#%^&*[{<$-]))/gi;
const IN_URL = /:\/\/[^\s:/@]{1,100}:([^\s:/@${}<>]{12,200})@(?!localhost|127\.|[\w.-]*example\b)/g;
/** The last one is the subject 1234567890 of the sample JSON Web Token. */
const PLACEHOLDER = /example|placeholder|your[_-]|dummy|fake|sample|redacted|change[_-]?me|replace[_-]?me|not[_-]?a?[_-]?real|xxxxx|0{12}|eyJzdWIiOiIxMjM0NTY3ODkw/i;
/** The kind of the first credential in a text, such as "a GitHub token". Never its value. */
function findCredential(text) {
    for (const [kind, pattern] of FORMATS) {
        for (const match of text.matchAll(pattern))
            if (!PLACEHOLDER.test(match[0]))
                return kind;
    }
    for (const match of text.matchAll(ASSIGNED))
        if (looksRandom(match[2] ?? ''))
            return 'a secret value';
    for (const match of text.matchAll(IN_URL))
        if (looksRandom(match[1] ?? ''))
            return 'a password in a URL';
    return undefined;
}
/** A name alone proves nothing, so the value must look drawn at random and not typed. */
function looksRandom(value) {
    if (PLACEHOLDER.test(value) || /test|mock|123456|abcdef/i.test(value))
        return false;
    if (/^(?=.*[a-f])[0-9a-f]{32,}$/i.test(value))
        return new Set(value).size >= 10;
    // A name, a path or a phrase, such as `settings.oauth2.token`, is mostly words.
    const inWords = value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}|[^A-Za-z0-9]/g)?.join('').length ?? 0;
    if (inWords > 0.7 * value.length)
        return false;
    const kinds = [...value].map(character => (/\d/.test(character) ? 0 : /[a-z]/.test(character) ? 1 : 2));
    const switches = kinds.filter((kind, index) => index > 0 && kind !== kinds[index - 1]).length;
    return /\d/.test(value) && switches >= value.length / 4 && new Set(value).size >= 10;
}

// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/steps/reconcile.ts
var reconcile = __webpack_require__(2839);
;// CONCATENATED MODULE: ./src/flows/propose/placing.ts





/** Places an edit beside other changes. It absorbs those that it `needs`, builds on or overlaps. */
async function placeBeside(tools, brief, edit, others, needs) {
    const alone = await apply(brief, edit, []);
    const onTop = async (absorbed, reconcile) => {
        const under = (0,combine/* combine */.kg)(absorbed.map(change => change.files)) ?? [];
        const placed = await placeOver(tools, brief, edit, under, reconcile);
        return placed.kind === 'placed' ? { ...placed, files: (0,combine/* compose */.Zz)(under, placed.files), absorbed } : placed;
    };
    const neighbours = others.filter(other => (0,combine/* touchesAny */.SP)(other, pathsOf(alone)));
    const foundation = isExact(alone) ? undefined : await foundationOf(brief, edit, neighbours, alone.ok);
    const placed = foundation ? await onTop(foundation, false) : await onTop([], true);
    if (placed.kind !== 'placed')
        return placed;
    const rest = others.filter(other => !placed.absorbed.includes(other));
    const rivals = rest.filter(other => needs.includes(other) || !(0,combine/* combine */.kg)([other.files, placed.files]));
    const absorbed = others.filter(other => placed.absorbed.includes(other) || rivals.includes(other));
    const joined = (0,combine/* combine */.kg)([...rivals.map(other => other.files), placed.files], { joinInsertions: true });
    const fused = joined ? { ...placed, files: joined, absorbed } : await onTop(absorbed, true);
    const apart = others.filter(other => !absorbed.includes(other)).map(other => other.files);
    if (fused.kind === 'placed' && (0,combine/* combine */.kg)([...apart, fused.files]))
        return fused;
    const summaries = (rivals.length > 0 ? rivals : neighbours).map(other => `"${other.summary}"`).join(' and ');
    return { kind: 'overlap', reason: `It edits the same lines as ${summaries}, in another way.` };
}
/** Places an edit in the files as `under` leaves them, checks it against the rules, and formats it. */
async function placeOver(tools, brief, edit, under, reconcile) {
    let result = await apply(brief, edit, under);
    // Before reconciling, so that no call is spent on a file that may not be edited.
    const forbidden = await forbiddenPath(tools, brief, result, under);
    if (forbidden)
        return { kind: 'forbidden', reason: forbidden };
    if (!result.ok && reconcile)
        result = await apply(brief, edit, under, tools);
    if (!result.ok)
        return { kind: 'misfit', reason: result.failures.map(patch/* describeFailure */.Ic).join('\n\n') };
    const reason = (await forbiddenPath(tools, brief, result, under)) ?? addedCredential(tools, result.changes);
    if (reason)
        return { kind: 'forbidden', reason };
    return {
        kind: 'placed',
        files: await tools.format(result.changes, under),
        placements: result.placements,
        absorbed: [],
    };
}
/** The earlier changes on whose result the edit was written: it fits there, and better than on the snapshot. */
async function foundationOf(brief, edit, neighbours, fitsAlone) {
    const choices = neighbours.map(neighbour => [neighbour]);
    for (const choice of neighbours.length > 1 ? [...choices, neighbours] : choices) {
        const result = await apply(brief, edit, (0,combine/* combine */.kg)(choice.map(change => change.files)) ?? []);
        if (fitsAlone ? isExact(result) : result.ok)
            return choice;
    }
    return undefined;
}
async function apply(brief, edit, under, tools) {
    const source = under.length > 0 ? (0,context/* overlay */.Lw)(brief.snapshot, under) : brief.snapshot;
    const locate = source.prefix ? fromRoot(source.prefix, await source.paths()) : undefined;
    return (0,patch.applyReply)(edit, source, { locate, reconcile: tools && (0,reconcile/* reconciler */.z)(tools) });
}
/** The model is shown paths from the root, and sometimes writes them from the working directory. */
function fromRoot(prefix, known) {
    return path => {
        if (known.includes(path))
            return path;
        if (known.includes(prefix + path))
            return prefix + path;
        if (path.startsWith(prefix) || known.some(other => other.endsWith(`/${path}`)))
            return path;
        const folder = path.slice(0, path.indexOf('/') + 1);
        return known.some(other => other.startsWith(prefix + folder)) ? prefix + path : path;
    };
}
function isExact(result) {
    return result.ok && result.placements.every(({ step }) => step === 'exact');
}
function pathsOf(result) {
    return (result.ok ? result.changes : result.failures).map(({ path }) => path).filter(Boolean);
}
async function forbiddenPath({ policy }, { snapshot, context }, result, under) {
    for (const path of pathsOf(result)) {
        const unsafe = (0,patch/* unsafePath */.Kc)(path);
        if (unsafe)
            return `${path} ${unsafe}.`;
        if (under.some(file => file.path === path))
            continue;
        const existing = (await snapshot.read([path])).get(path);
        // A path that leads nowhere is a misfit, which another attempt can correct.
        if (!existing && !result.ok)
            continue;
        const unseen = existing && !context.shown.has(path) ? 'was not shown to the model' : undefined;
        const reason = policy.whyNotEditable(path) ?? (existing && 'refused' in existing ? existing.refused : unseen);
        if (reason)
            return `${path} ${reason}.`;
    }
    return undefined;
}
/** Shorter keys are placeholders for local servers, and may well be words of the code. */
const SHORTEST_SECRET = 16;
function addedCredential({ settings }, files) {
    const secrets = [settings.apiKey ?? '', settings.githubToken ?? ''].filter(secret => secret.length >= SHORTEST_SECRET);
    for (const { path, before, hunks } of (0,patch/* diffFiles */.pm)(files, 0)) {
        const fresh = hunks
            .flatMap(hunk => hunk.lines)
            .filter(line => line.startsWith('+'))
            .map(line => line.slice(1));
        const added = fresh.filter(line => !before?.text.includes(line.trim())).join('\n');
        const kind = secrets.some(secret => added.includes(secret)) ? 'a key of this run' : findCredential(added);
        if (kind)
            return `It adds a credential to ${path}: ${kind}.`;
    }
    return undefined;
}


/***/ }),

/***/ 8372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ briefFor),
  F: () => (/* binding */ playRound)
});

// EXTERNAL MODULE: ./src/changes/failure.ts
var failure = __webpack_require__(6539);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/changes/fingerprint.ts
var fingerprint = __webpack_require__(2725);
;// CONCATENATED MODULE: ./src/changes/receipt.ts



function recordOf({ files, ...change }, score) {
    const diffs = (0,patch/* diffFiles */.pm)(files);
    return {
        ...change,
        paths: files.map(file => file.path),
        diff: (0,patch/* formatPatch */.Gu)(diffs),
        added: diffs.reduce((sum, diff) => sum + diff.added, 0),
        removed: diffs.reduce((sum, diff) => sum + diff.removed, 0),
        edits: (0,fingerprint/* editsOf */.t)(files),
        score: score?.score ?? null,
        scoreReason: score?.reason ?? null,
    };
}
function droppedRecord({ change, stage, reason, score }) {
    return { ...recordOf(change, score), stage, reason };
}
function scoreOf({ scores }, { id }) {
    return scores.find(score => score.id === id);
}
/** Best first. Equal scores keep the model's own order. */
function ranked(changes, assessment) {
    return changes.toSorted((a, b) => (scoreOf(assessment, b)?.score ?? 0) - (scoreOf(assessment, a)?.score ?? 0));
}
/** The only way to a round that may ship: the changes, their scores and their validation must be of one tree. */
function readyRound({ changes, tree }, assessment, validation, origin) {
    if (assessment.tree !== tree || validation.tree !== tree || !isGreen(validation)) {
        throw new Error(`Tree ${tree} is not the one that was scored and validated.`);
    }
    const records = ranked(changes, assessment).map(change => recordOf(change, scoreOf(assessment, change)));
    return { ...origin, tree, changes: records, score: (0,scores/* lowest */.$)(records), validation };
}
/** Nothing stands against shipping. That is not to say that anything was run. */
function isGreen({ status }) {
    return status === 'passed' || status === 'not-validated';
}

// EXTERNAL MODULE: ./src/context/index.ts + 21 modules
var src_context = __webpack_require__(6249);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/steps/generate.ts
var generate = __webpack_require__(5724);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/steps/json-reply.ts
var json_reply = __webpack_require__(6716);
;// CONCATENATED MODULE: ./src/steps/select.ts




const shape = schemas/* object */.Ikc({ files: schemas/* array */.YOg(schemas/* string */.YjP()) });
/** Asks which files the goal needs. The reply may name any path: the caller keeps those that can be shown. */
async function select_select(asker, goal, outline) {
    try {
        const { files } = await asker.model.ask({
            step: 'select',
            role: 'write',
            system: asker.prompts.system('select'),
            user: `${(0,tags/* verbatim */.Bj)('outline', {}, outline)}\n\n${(0,tags/* verbatim */.Bj)('goal', {}, goal)}`,
            ...(0,json_reply/* jsonReply */.D)(shape),
        });
        return files;
    }
    catch (error) {
        // The choice is only advice, and nothing ships on the strength of it.
        if (!(error instanceof errors/* ContextOverflow */.G1 || error instanceof errors/* UnusableReply */.M))
            throw error;
        asker.notify({ type: 'warning', message: `${error.message} The files are chosen by their ranking instead.` });
        return [];
    }
}

// EXTERNAL MODULE: ./src/flows/propose/drafting.ts + 2 modules
var drafting = __webpack_require__(9505);
;// CONCATENATED MODULE: ./src/flows/propose/history.ts



const LONGEST_ENTRY = 600;
/** For the model, within a number of characters. */
function describeHistory({ rounds, dropped, refusals }, limit) {
    const entry = (text) => `- ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(text), LONGEST_ENTRY)}`;
    const done = rounds
        .flatMap(round => round.changes)
        .map(({ summary, paths }) => entry(`${summary} (${paths.join(', ')})`));
    const refused = [
        ...refusals.flatMap(({ changes, comments }) => [
            entry(`A maintainer closed a pull request without merging it: ${changes.map(change => change.summary).join('; ')}`),
            ...comments.map(comment => `  ${entry(`A maintainer wrote there: ${comment}`)}`),
        ]),
        ...dropped.map(({ summary, reason, scoreReason, stage }) => entry(`${summary}: ${stage === 'score' ? scoreReason : reason}`)),
    ];
    const section = (name, lines) => lines.length > 0 ? (0,tags/* verbatim */.Bj)(name, {}, (0,core_text/* shorten */.ml)(lines.join('\n'), Math.floor(limit / 2))) : '';
    return (0,core_text/* sections */.V0)(section('done', done), section('refused', refused));
}
/** Drops what was turned down before, so that a change cannot get through by being offered until it is lucky. */
function dropRefused(list, { dropped, refusals }) {
    const judged = dropped.filter(({ stage }) => stage === 'review' || stage === 'score');
    if (judged.length === 0 && refusals.length === 0)
        return;
    const earlier = { changes: judged, comments: judged.map(({ reason }) => reason) };
    const edits = new Map(list.kept.map(change => [change, (0,fingerprint/* editsOf */.t)(change.files)]));
    const offered = new Set([...edits.values()].flat());
    for (const [change, own] of edits) {
        const closed = refusals.find(refusal => (0,fingerprint/* revives */.Z)(own, offered, refusal));
        if (!closed && !(0,fingerprint/* revives */.Z)(own, offered, earlier))
            continue;
        const reason = closed
            ? `A maintainer refused the same edits in pull request ${closed.number}.`
            : 'An earlier round refused the same edits.';
        list.drop({ change, stage: 'refused-before', reason });
    }
}

// EXTERNAL MODULE: ./src/changes/combine.ts
var combine = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/changes/findings/index.ts + 6 modules
var findings = __webpack_require__(2406);
;// CONCATENATED MODULE: ./src/steps/repair.ts






const MOST_NAMED_FILES = 4;
const MOST_OUTPUT = 12_000;
async function repair(asker, brief, { files, validation, base, refusals }) {
    const { prompts, contextTokens } = asker;
    const { goal, history, snapshot } = brief;
    const places = (0,failure/* placesIn */.yN)(validation, [...new Set([...(await snapshot.paths()), ...files.map(file => file.path)])]);
    const unseen = [...places.keys()].filter(path => !brief.context.shown.has(path) && !files.some(file => file.path === path));
    const budget = (0,generate/* contextBudget */.rv)(prompts, goal, contextTokens, history);
    const paths = unseen.slice(0, MOST_NAMED_FILES);
    const context = paths.length > 0 ? await (0,src_context/* widenContext */.rk)(brief.context, { goal, snapshot, budget, paths }) : brief.context;
    // The limits are in characters, so each of these takes under a fifth of a request.
    const limit = Math.min(MOST_OUTPUT, contextTokens / 2);
    const diffs = (0,patch/* diffFiles */.pm)(files);
    const edited = diffs.flatMap(({ path, after, hunks }) => {
        const around = [...(places.get(path) ?? []), ...hunks.map(hunk => hunk.newStart)];
        return after ? [(0,src_context/* showFile */.II)(path, after.text, { around, budget: Math.floor(contextTokens / 4 / diffs.length) })] : [];
    });
    const task = (0,core_text/* sections */.V0)(prompts.text('repair'), (0,tags/* verbatim */.Bj)('applied', {}, (0,core_text/* shorten */.ml)((0,patch/* formatPatch */.Gu)(diffs), Math.floor(contextTokens / 2))), ...edited, base.status === 'failed' ? (0,tags/* verbatim */.Bj)('failed-before-the-diff', {}, (0,failure/* describeValidation */.PK)(base, limit / 2)) : '', (0,tags/* verbatim */.Bj)('failure', { 'before-the-diff': base.status }, (0,failure/* describeValidation */.PK)(validation, limit)), refusals.length > 0 ? (0,tags/* verbatim */.Bj)('refused-repairs', {}, refusals.join('\n\n')) : '');
    return (0,generate/* askForChanges */.uT)(asker, 'repair', { ...brief, context }, task);
}

// EXTERNAL MODULE: ./src/flows/propose/placing.ts + 1 modules
var placing = __webpack_require__(5728);
// EXTERNAL MODULE: ./src/changes/coupling.ts
var coupling = __webpack_require__(9726);
// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/changes/names.ts
var names = __webpack_require__(8273);
// EXTERNAL MODULE: ./src/steps/review.ts
var review = __webpack_require__(6947);
// EXTERNAL MODULE: ./src/steps/subjects.ts + 1 modules
var subjects = __webpack_require__(3090);
;// CONCATENATED MODULE: ./src/flows/propose/reviewing.ts








/** Enough for two reworks, each followed by a check of what remains. */
const MAX_PASSES = 6;
/** Reviews until every change on the list has had `apply` for each hunk, in the very form that it now has. */
async function reviewAll(tools, brief, list) {
    // By identity: a trimmed, reworked or fused change is a new object, and so unapproved.
    const approved = new Set();
    const pending = () => list.kept.filter(change => !approved.has(change));
    for (let pass = 0; pass < MAX_PASSES; pass++) {
        for (const change of pending()) {
            const reason = whyTooLarge(tools, brief, change);
            if (reason)
                list.drop({ change, stage: 'size', reason });
        }
        if (pending().length === 0)
            return;
        const others = list.kept
            .filter(change => approved.has(change))
            .map(change => `Approved already, and not shown: ${change.summary}`);
        for (const judgement of await judge(tools, brief, pending(), others)) {
            // An earlier rework in this pass may have absorbed it.
            if (!list.kept.includes(judgement.change))
                continue;
            const change = await act(tools, brief, list, judgement);
            if (change)
                approved.add(change);
        }
    }
    for (const change of pending())
        list.drop({ change, stage: 'review', reason: 'The review did not settle on it.' });
}
/** Carries out a judgement, and returns the change if it is approved as it is. */
async function act(tools, brief, list, judgement) {
    const { verdicts, missing } = judgement;
    const change = { ...judgement.change, verdicts: [...judgement.change.verdicts, ...verdicts] };
    list.put(change, [judgement.change]);
    const reason = objections(judgement);
    if (!reason)
        return change;
    if (verdicts.every(({ decision }) => decision === 'ignore')) {
        list.drop({ change, stage: 'review', reason });
    }
    else if (missing || verdicts.some(({ decision }) => decision === 'rework')) {
        await (0,drafting/* sendBack */.k9)(tools, brief, list, { change, stage: 'review', reason });
    }
    else {
        const files = (0,hunks/* keepPieces */.jW)(change.files, verdicts.map(({ decision }) => decision === 'apply'));
        list.withdraw(change);
        list.put((0,drafting/* withFindings */.$c)(tools, brief, { ...change, files }));
    }
    return undefined;
}
async function judge(tools, brief, changes, notes) {
    tools.notify({ type: 'step', step: 'review', message: `Reviewing ${(0,core_text/* plural */.LS)(changes.length, 'change')}` });
    const subjects = changes.map((change, index) => {
        const leftOut = change.verdicts.filter(({ decision }) => decision === 'ignore');
        const earlier = leftOut.map(({ path, reason }) => `A hunk in ${path} was left out, so check that the rest is complete: ${reason}`);
        return subjectOf(change, [
            ...(index === 0 ? notes : []),
            ...earlier,
            ...(0,coupling/* leftovers */.To)(change.files, brief.context.shown),
        ]);
    });
    const { verdicts, missing } = await (0,review/* review */.N)(tools, { goal: brief.goal, subjects });
    const lacking = changes.filter(change => changes.length === 1 || (0,names/* mentions */.wy)(missing, change.id));
    if (missing && lacking.length === 0)
        return attribute(tools, brief, changes, verdicts, missing);
    return changes.map(change => ({
        change,
        verdicts: verdicts.get(change.id) ?? [],
        missing: lacking.includes(change) ? missing : '',
    }));
}
/** The reviewer named no change. Asking about each alone shows which is meant. If it is none, all are sent back. */
async function attribute(tools, brief, changes, verdicts, missing) {
    const alone = [];
    for (const change of changes)
        alone.push(...(await judge(tools, brief, [change], [])));
    const found = alone.some(judgement => judgement.missing);
    return alone.map(second => {
        const first = {
            ...second,
            verdicts: verdicts.get(second.change.id) ?? [],
            missing: found ? second.missing : missing,
        };
        // Being asked twice must not be a second chance.
        return first.verdicts.every(({ decision }) => decision === 'apply')
            ? { ...first, verdicts: second.verdicts }
            : first;
    });
}
/** What the reviewer holds against a change, or nothing when it is approved. */
function objections({ verdicts, missing }) {
    const against = verdicts
        .filter(({ decision }) => decision !== 'apply')
        .map(({ path, line, decision, reason }) => `${path}:${line} (${decision}): ${reason}`);
    return [...against, ...(missing ? [`Missing: ${missing}`] : [])].join('\n');
}
function subjectOf(change, notes = []) {
    const { id, files, findings, repairs } = change;
    return { id, description: change, diffs: (0,patch/* diffFiles */.pm)(files), findings, notes, repair: repairs.length > 0 };
}
function whyTooLarge(tools, { goal }, change) {
    const lines = (0,hunks/* changedLines */.MA)(change.files);
    const { maxChangedLines } = tools.settings;
    if (lines > maxChangedLines)
        return `It changes ${lines} lines, and max-changed-lines is ${maxChangedLines}.`;
    return (0,subjects/* fitsOneRequest */.EN)(tools, goal, subjectOf(change)) ? undefined : 'It is too large to review within context-tokens.';
}

;// CONCATENATED MODULE: ./src/flows/propose/repairing.ts







/** Repairs until validation passes, the attempts are spent, or a failure or a tree repeats. */
async function repairAll(bench, broken, base) {
    const { tools, brief, workspace } = bench;
    const attempts = [];
    const refused = [];
    const trees = new Set([workspace.parent.tree, broken.candidate.tree]);
    const failures = new Set([(0,failure/* failureSignature */.vH)(broken.validation)]);
    const stop = (why) => {
        tools.notify({ type: 'step', step: 'repair', message: `Stopped repairing: ${why}` });
        return { attempts, refused };
    };
    for (let current = broken, count = 1; count <= tools.settings.maxRepairs; count++) {
        tools.notify({ type: 'step', step: 'repair', message: `Repair ${count} of at most ${tools.settings.maxRepairs}` });
        const { files } = current.candidate;
        const refusals = refused.map(({ change, reason }) => `${change.summary}\n${reason}`);
        const written = await (0,drafting/* unlessUnusable */.UF)(tools, repair(tools, brief, { files, validation: current.validation, base, refusals }));
        if (written?.reply.kind === 'no-change')
            return stop(written.reply.reason || 'the model found no repair.');
        const draft = written && (0,drafting/* soleDraft */.tF)(written.reply);
        if (!draft)
            continue;
        const id = `${broken.candidate.changes[0]?.id}-r${count}`;
        const result = await tryRepair({ ...bench, brief: { ...brief, context: written.context } }, current, id, draft, trees);
        if (result === 'repeats')
            return stop('the repair leads to a tree that was already tried.');
        if ('stage' in result) {
            refused.push({ ...result, reason: `This repair was refused. ${result.reason}` });
            continue;
        }
        current = { ...result, validation: await workspace.validate(result.candidate) };
        attempts.push(current);
        if (current.validation.status !== 'failed')
            break;
        const signature = (0,failure/* failureSignature */.vH)(current.validation);
        if (failures.has(signature))
            return stop('validation failed in the same way again.');
        failures.add(signature);
    }
    return { attempts, refused };
}
/** Puts a repair through everything that any other edit goes through. */
async function tryRepair({ tools, brief, workspace, score }, { list, candidate, validation }, id, draft, trees) {
    let change = (0,drafting/* unplaced */.vw)(id, { ...draft, summary: draft.summary || 'Repair the failed validation' }, brief);
    const placed = await (0,placing/* placeOver */.I)(tools, brief, draft.edit, candidate.files, true);
    if (placed.kind !== 'placed')
        return { change, stage: placed.kind === 'forbidden' ? 'policy' : 'apply', reason: placed.reason };
    change = (0,drafting/* withFindings */.$c)(tools, brief, {
        ...change,
        files: placed.files,
        placements: placed.placements,
        repairs: [change.summary],
    });
    const { tree } = await workspace.candidate([{ ...change, files: (0,combine/* compose */.Zz)(candidate.files, change.files) }]);
    if (trees.has(tree))
        return 'repeats';
    trees.add(tree);
    const shortcuts = change.findings.filter(finding => !(0,findings/* goalAllows */.UV)(brief.goal, finding));
    if (shortcuts.length > 0) {
        const details = shortcuts.map(({ kind, path, detail }) => `${kind} in ${path} (${detail})`).join('; ');
        return { change, stage: 'policy', reason: `It weakens the checks, which the goal does not ask for: ${details}.` };
    }
    const tooLarge = whyTooLarge(tools, brief, change);
    if (tooLarge)
        return { change, stage: 'size', reason: tooLarge };
    const applied = list.kept.map(({ summary }) => summary).join('; ');
    const note = `The files already hold "${applied}", after which ${(0,failure/* describeValidation */.PK)(validation, 1500)}`;
    for (const judgement of await judge(tools, brief, [change], [note])) {
        change = { ...change, verdicts: judgement.verdicts };
        if (objections(judgement))
            return { change, stage: 'review', reason: objections(judgement) };
    }
    const repaired = list.copy();
    const holder = fold(tools, brief, repaired, change);
    const scored = await score(repaired);
    if (scored && (!holder || repaired.kept.includes(holder)))
        return { ...scored, list: repaired };
    const drop = repaired.dropped.findLast(other => other.change === holder);
    return { stage: 'score', reason: 'Nothing would be left.', ...drop, change };
}
/**
 * Makes the repair part of the changes whose files it edits, so that neither can ship without the other.
 * Returns the change that holds it, or nothing when it only takes those changes back.
 */
function fold(tools, brief, list, repair) {
    const paths = repair.files.map(file => file.path);
    const owners = list.kept.filter(change => list.kept.length === 1 || (0,combine/* touchesAny */.SP)(change, paths));
    const [first, ...rest] = owners;
    const files = (0,combine/* compose */.Zz)((0,combine/* combine */.kg)(owners.map(change => change.files)) ?? [], repair.files);
    if (files.length === 0) {
        for (const change of owners)
            list.drop({ change, stage: 'validation', reason: 'It failed validation, and the repair took it back.' });
        return undefined;
    }
    const holder = first ? (0,drafting/* withFindings */.$c)(tools, brief, (0,combine/* fuse */.K6)([first, ...rest, { ...repair, summary: '' }], files)) : repair;
    list.put(holder, owners);
    return holder;
}

;// CONCATENATED MODULE: ./src/flows/propose/salvaging.ts



const MAX_RUNS = 10;
const MAX_SUSPECTS = 3;
/** Looks for the changes that pass without the breaking one, within a bounded number of validation runs. */
async function salvage({ tools, workspace, score }, broken, redBase) {
    const changes = ranked(broken.list.kept, broken.assessment);
    if (changes.length < 2)
        return undefined;
    tools.notify({ type: 'step', step: 'validate', message: 'Looking for the changes that pass on their own' });
    const tried = new Set([broken.candidate.tree]);
    async function passing(subset) {
        const list = only(broken, subset);
        if (list.kept.length === 0)
            return undefined;
        const candidate = await workspace.candidate(list.kept);
        if (!tried.has(candidate.tree) && tried.size > MAX_RUNS)
            return undefined;
        tried.add(candidate.tree);
        return (await workspace.validate(candidate)).status === 'passed' ? list : undefined;
    }
    /** Adds as much of the group as passes, halving it when it does not. */
    async function grow(kept, group) {
        const whole = await passing([...(kept?.kept ?? []), ...group]);
        if (whole || group.length < 2)
            return whole ?? kept;
        const half = Math.ceil(group.length / 2);
        return grow(await grow(kept, group.slice(0, half)), group.slice(half));
    }
    let list;
    for (const suspect of suspects(broken, changes, redBase)) {
        list ??= await passing(changes.filter(change => change !== suspect));
    }
    list ??= await grow(undefined, changes);
    // What is left is a new tree, so it is scored again. If that drops more, it is another tree still.
    const scored = list && (await score(list));
    if (!list || !scored)
        return undefined;
    const validation = await workspace.validate(scored.candidate);
    return validation.status === 'passed' ? { ...scored, list, validation } : undefined;
}
/**
 * The changes to try leaving out one at a time: those whose files the failure names, lowest score first. On a red base
 * that goes for all of them, because halving fails when some other change is needed to pass.
 */
function suspects({ validation, candidate }, best, redBase) {
    const named = [
        ...(0,failure/* placesIn */.yN)(validation, candidate.files.map(file => file.path)).keys(),
    ];
    const worst = best.toReversed();
    const likely = worst.filter(change => (0,combine/* touchesAny */.SP)(change, named));
    return redBase ? [...new Set([...likely, ...worst])] : likely.slice(0, MAX_SUSPECTS);
}
/** The list with every other change dropped for failing validation, and with it whatever was tied to them. */
function only({ list, assessment, validation }, subset) {
    const rest = list.copy();
    const reason = `It was in a set that failed validation: ${(0,failure/* howItFailed */.J_)(validation)}.`;
    for (const change of list.kept) {
        if (!subset.includes(change))
            rest.drop({ change, stage: 'validation', reason, score: scoreOf(assessment, change) });
    }
    rest.dropCoupled();
    return rest;
}

// EXTERNAL MODULE: ./src/steps/reflect.ts
var reflect = __webpack_require__(3742);
;// CONCATENATED MODULE: ./src/flows/propose/scoring.ts






function createScorer(tools, workspace, { goal, lines, passed }) {
    const assessments = new Map();
    async function assess({ changes, tree }) {
        if (!tools.settings.selfReflect)
            return { tree, scores: [] };
        const known = assessments.get(tree);
        if (known)
            return carryOver(known, changes);
        tools.notify({ type: 'step', step: 'reflect', message: `Scoring ${(0,core_text/* plural */.LS)(changes.length, 'change')}` });
        const subjects = changes.map(change => subjectOf(change, change.repairs.map(summary => `It includes a repair: ${summary}`)));
        const assessment = { tree, scores: await (0,reflect/* reflect */.E)(tools, { goal, subjects }) };
        assessments.set(tree, assessment);
        return assessment;
    }
    return async (list) => {
        for (list.dropCoupled(); list.kept.length > 0; list.dropCoupled()) {
            const candidate = await workspace.candidate(list.kept);
            if (passed.has(candidate.tree)) {
                for (const change of list.kept)
                    list.drop({ change, stage: 'apply', reason: 'It leads back to an earlier state of the code.' });
                break;
            }
            const assessment = await assess(candidate);
            const weak = belowThreshold(list.kept, assessment, tools.settings.threshold);
            const drops = weak.length > 0 ? weak : beyondLimit(list.kept, assessment, lines);
            if (drops.length === 0)
                return { candidate, assessment };
            for (const drop of drops)
                list.drop(drop);
        }
        return undefined;
    };
}
/** A tree is never scored twice. When it comes back divided differently, a new part takes the tree's lowest score. */
function carryOver(known, changes) {
    const worst = known.scores.reduce((low, score) => (score.score < low.score ? score : low));
    return { ...known, scores: changes.map(change => scoreOf(known, change) ?? { ...worst, id: change.id }) };
}
function belowThreshold(changes, assessment, threshold) {
    return changes.flatMap(change => {
        const score = scoreOf(assessment, change);
        if (!score || (0,scores/* meets */.D)(score.score, threshold))
            return [];
        const reason = score.score === 0 ? 'It scored 0.' : `It scored ${score.score}, below the threshold of ${threshold}.`;
        return [{ change, stage: 'score', reason, score }];
    });
}
function beyondLimit(changes, assessment, limit) {
    let left = limit;
    return ranked(changes, assessment).flatMap(change => {
        const lines = (0,hunks/* changedLines */.MA)(change.files);
        if (lines <= left) {
            left -= lines;
            return [];
        }
        const reason = `It changes ${(0,core_text/* plural */.LS)(lines, 'line')}, and max-changed-lines leaves room for ${left}.`;
        return [{ change, stage: 'size', reason, score: scoreOf(assessment, change) }];
    });
}

;// CONCATENATED MODULE: ./src/flows/propose/round.ts












/** select → generate → SmartApply → review ⇄ rework → reflect → write → validate ⇄ repair */
async function playRound(tools, workspace, request, history) {
    const opening = await briefFor(tools, request, history);
    const { reply, context } = await (0,generate/* generate */.cM)(tools, opening);
    if (reply.kind === 'no-change')
        return ended('no-change', reply.reason || 'The model found nothing to do.', []);
    const brief = { ...opening, context };
    const earlier = history.rounds.flatMap(round => round.changes);
    const lastId = Math.max(0, ...[...earlier, ...history.dropped].map(({ id }) => parseInt(id.slice(1))));
    const list = await (0,drafting/* shortlistOf */.I$)(tools, brief, reply, lastId);
    if (list.kept.length + list.dropped.length === 0)
        return ended('no-change', 'The edits that the model wrote are already in place.', []);
    dropRefused(list, history);
    await reviewAll(tools, brief, list);
    dropRefused(list, history);
    const lines = earlier.reduce((left, { added, removed }) => left - added - removed, tools.settings.maxChangedLines);
    const passed = new Set([workspace.parent.tree, ...history.rounds.map(round => round.parentTree)]);
    const score = createScorer(tools, workspace, { goal: brief.goal, lines, passed });
    const scored = await score(list);
    if (!scored)
        return ended('rejected', whyRejected(list.dropped), list.dropped);
    const validation = await workspace.validate(scored.candidate);
    return earnGreen({ tools, brief, workspace, score }, { ...scored, list, validation });
}
async function briefFor(tools, { goal, images, snapshot }, past) {
    const { prompts, contextTokens, settings } = tools;
    const history = describeHistory(past, contextTokens / 2);
    const budget = (0,generate/* contextBudget */.rv)(prompts, goal, contextTokens, history);
    const context = await (0,src_context/* chooseContext */.db)({
        goal,
        snapshot,
        budget,
        named: settings.paths,
        select: outline => select_select(tools, goal, outline),
    });
    tools.notify({
        type: 'step',
        step: 'generate',
        message: `Asking ${tools.model.name}, with ${(0,core_text/* plural */.LS)(context.shown.size, 'file')}`,
    });
    return { goal, history, images, snapshot, context };
}
/** Ships the first attempt if it is green, else a repair of it, else a part of it. */
async function earnGreen(bench, first) {
    if (isGreen(first.validation))
        return ready(bench, first, [], []);
    if (first.validation.status === 'altered')
        return failed(first, first.validation, []);
    bench.tools.notify({ type: 'step', step: 'validate', message: 'Validation failed. Trying the code as it was' });
    const baseValidation = await bench.workspace.validate(bench.workspace.parent);
    const redBase = baseValidation.status === 'failed';
    if (redBase)
        bench.tools.notify({
            type: 'warning',
            message: `Validation already failed before the changes: ${(0,failure/* howItFailed */.J_)(baseValidation)}.`,
        });
    const { attempts, refused } = await repairAll(bench, first, baseValidation);
    const last = attempts.at(-1) ?? first;
    const failures = [first, ...attempts].map(({ validation }) => validation).filter(validation => !isGreen(validation));
    const green = isGreen(last.validation) ? last : await salvage(bench, first, redBase);
    return {
        ...(green ? ready(bench, green, failures, refused) : failed(first, last.validation, refused)),
        baseValidation,
    };
}
function ready({ tools, workspace }, attempt, failedValidations, refused) {
    const { candidate, assessment, validation, list } = attempt;
    const round = readyRound(candidate, assessment, validation, {
        parentTree: workspace.parent.tree,
        model: tools.model.name,
        failedValidations,
    });
    return { ...ended('changed', '', [...list.dropped, ...refused]), rounds: [round], files: candidate.files };
}
function failed(attempt, failedValidation, refused) {
    const { list } = attempt;
    if (failedValidation.status !== 'altered') {
        const reason = `No set of changes passed validation: ${(0,failure/* howItFailed */.J_)(failedValidation)}.`;
        return { ...ended('validation-failed', reason, [...only(attempt, []).dropped, ...refused]), failedValidation };
    }
    const reason = `${failedValidation.altered.join(', ')} changed while validation ran, so it tested another tree than the one that was reviewed; if a validate command edits files, move it to format.`;
    const unproven = list.kept.map((change) => ({
        change,
        stage: 'validation',
        reason: 'Validation tested another tree.',
    }));
    return { ...ended('validation-failed', reason, [...list.dropped, ...unproven, ...refused]), failedValidation };
}
function ended(status, reason, dropped) {
    return { status, reason, rounds: [], dropped: dropped.map(droppedRecord), files: [] };
}
function whyRejected([first, ...others]) {
    const which = others.length > 0
        ? `All ${others.length + 1} changes were dropped, the first because`
        : 'The one change was dropped';
    return `${which}: ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(first?.reason ?? ''), 300)}`;
}


/***/ }),

/***/ 2839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ withholding),
/* harmony export */   z: () => (/* binding */ reconciler)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_searchable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3515);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2766);
/* harmony import */ var _core_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1129);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5459);





/** Has `apply-model` rewrite a hunk that did not fit. An answer that cannot be used leaves the hunk refused. */
function reconciler({ model, prompts, notify, contextTokens }) {
    return async ({ path, hunk, reason, region, firstLine, check }) => {
        const system = prompts.system('reconcile');
        const user = [
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('region', { path, 'first-line': firstLine }, region),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('failed-edit', { path }, hunk),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('reason', {}, reason),
        ].join('\n\n');
        if ((0,_core_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateTokens */ .b)(system + user) > contextTokens)
            return undefined;
        notify({ type: 'step', step: 'reconcile', message: `Fitting a hunk to ${path}` });
        try {
            return await model.ask({
                step: 'reconcile',
                role: 'apply',
                system,
                user,
                parse({ text }) {
                    if (text.includes('<no-change') && !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .containsEdit */ .ey)(text))
                        return { value: undefined };
                    const problem = check(text);
                    return problem ? { problem } : { value: text };
                },
            });
        }
        catch (error) {
            if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UnusableReply */ .M || error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ContextOverflow */ .G1)
                return undefined;
            throw error;
        }
    };
}
/** For an edit that a user hands us, which may be of a file that no run would show to a model. */
function withholding({ source, whyHidden, notify }, reconcile) {
    return async (request) => {
        // The whole file, since a region may start in the middle of a key.
        const file = (await source.read([request.path])).get(request.path);
        const text = file && 'text' in file ? file.text : request.region;
        const why = whyHidden(request.path) ?? ((0,_core_searchable_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsPrivateKey */ .jc)(text) ? 'holds a private key' : undefined);
        if (!why)
            return reconcile(request);
        notify({ type: 'warning', message: `${request.path} ${why}, so no model is asked to fit the edit to it.` });
        return undefined;
    };
}


/***/ }),

/***/ 7474:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readImages)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2302);


const MAX_BYTES = 20 * 1024 * 1024;
/** By their first bytes in hex, since a file's name may be wrong. */
const TYPES = [
    [/^89504e47/, 'image/png'],
    [/^ffd8ff/, 'image/jpeg'],
    [/^47494638/, 'image/gif'],
    [/^52494646.{8}57454250/, 'image/webp'],
];
function readImages({ settings, directory }) {
    return Promise.all(settings.images.map(async (path) => {
        const bytes = Buffer.from(await (0,_session_js__WEBPACK_IMPORTED_MODULE_1__/* .readInput */ .R5)('images', path, directory));
        const mediaType = TYPES.find(([start]) => start.test(bytes.toString('hex', 0, 12)))?.[1];
        if (mediaType && bytes.length <= MAX_BYTES)
            return { mediaType, base64: bytes.toString('base64') };
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`images must name PNG, JPEG, GIF or WebP files of at most 20 MB, and ${path} is not one.`);
    }));
}


/***/ })

};
