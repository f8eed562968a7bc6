export const id = 274;
export const ids = [274];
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
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);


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
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(edit)).digest('hex').slice(0, 10);
    });
    return [...new Set(hashes)];
}
/** A lock file differs from night to night for one and the same upgrade, so it counts only in a change of nothing else. */
function editsOfChange({ files, unread = [] }) {
    if (files.length > 0)
        return editsOf(files);
    return unread.map(({ path, after }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${path}\0${after?.text}`).digest('hex').slice(0, 10));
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

/***/ 435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ tariffOf),
/* harmony export */   h: () => (/* binding */ costOf)
/* harmony export */ });
/** OpenAI's list prices of December 2026. */
const BUILT_IN = new Map([
    ['gpt-6.2-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6-sol', { input: 2, output: 10, cached: 0.2, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-terra', { input: 1, output: 5, cacheWrite: 1.25 }],
    ['gpt-6-luna', { input: 0.1, output: 0.5, cacheWrite: 0.125 }],
    ['gpt-6-astra', { input: 10, output: 50, cacheWrite: 12.5 }],
]);
/** The user's price for a model, or else the built-in one. */
function tariffOf(model, given) {
    if (Object.hasOwn(given, model))
        return given[model];
    return given['*'] ?? BUILT_IN.get(model.replace(/^openai\/|-\d{4}-\d\d-\d\d$/g, ''));
}
/** In US dollars. */
function costOf(tokens, tariff) {
    const { input, cached, cacheWrites, output } = tokens;
    const reading = (input - cached - cacheWrites) * tariff.input +
        cached * (tariff.cached ?? tariff.input) +
        cacheWrites * (tariff.cacheWrite ?? tariff.input);
    const writing = output * tariff.output;
    return (input > (tariff.longAbove ?? Infinity) ? reading * 2 + writing * 1.5 : reading + writing) / 1e6;
}


/***/ }),

/***/ 184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ isWorkspaceLock),
/* harmony export */   x: () => (/* binding */ whyNotShipped)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5086);


/** A workspace keeps one lock file for all its packages, in a folder above the working directory. */
function isWorkspaceLock({ prefix }, path) {
    const folder = path.slice(0, -node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).length);
    return (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockFile */ .ue)(path) && prefix.startsWith(folder) && prefix !== folder;
}
/** Why a command's edit of a path may not ship. Commands may edit what the model may, and the workspace's lock file. */
function whyNotShipped(place, { paths, exclude, protectedPaths }, path) {
    const { prefix, policy } = place;
    if (!isWorkspaceLock(place, path))
        return policy.whyNotEditable(path);
    const whole = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_1__/* .createPolicy */ .BV)({ prefix, paths, exclude, protectedPaths, wholeRepository: true });
    return policy.whyExcluded(path) ?? whole.whyNotEditable(path);
}


/***/ }),

/***/ 1163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ openFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5086);
/* harmony import */ var _commit_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4041);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1323);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9067);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1366);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6540);












/** The files of the checkout, as they are on disk or in its last commit. */
async function openFiles(repository, { from, settings, rulesFrom, alsoHidden }) {
    const { root, prefix } = repository;
    const [worktree, head] = await Promise.all([
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listWorktree */ .SC)(repository),
        from === 'head' ? (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, repository.head) : null,
    ]);
    const ignoreFiles = rulesFrom
        ? await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(repository.git, rulesFrom, [...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, rulesFrom)).keys()])
        : await readIgnoreFiles(repository, worktree, head);
    const policy = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_5__/* .createPolicy */ .BV)({ ...settings, prefix, ignoreFiles, alsoHidden });
    const files = (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(checkoutStore(repository, worktree, head), policy, prefix);
    const allHidden = (await files.paths()).length === 0 && policy.whyHidden(`${prefix}any-file`);
    if (!allHidden)
        return files;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`Every file in ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, prefix)} ${allHidden}. Remove the rule that matches them all.`);
}
function checkoutStore(repository, worktree, head) {
    const { root, git, prefix } = repository;
    const listed = head ?? worktree;
    const peek = (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .createPeek */ .GJ)(root);
    function whyAbsent(path) {
        const entry = listed.get(path);
        if (!entry) {
            // A submodule that is not checked out looks like an empty folder on disk.
            const above = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path).find(folder => listed.get(folder)?.mode === _git_js__WEBPACK_IMPORTED_MODULE_9__/* .SUBMODULE */ .NG);
            return above && `is inside the submodule ${above}`;
        }
        const sparse = worktree.get(path)?.mode === _listing_js__WEBPACK_IMPORTED_MODULE_11__/* .SPARSE */ .tA && !(0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path));
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .whyNotAFile */ .BX)(path, entry) ?? (sparse ? 'is not checked out' : undefined);
    }
    async function whyFiltered(path, filter) {
        if (filter === undefined)
            return undefined;
        // A push runs no hook, so it would carry the pointer to a file in LFS and not its content.
        if (filter === 'lfs')
            return head ? 'is stored in Git LFS' : undefined;
        const concealed = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .conceals */ .p7)(git, filter, path, (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path)));
        return concealed ? `has text that the git filter "${filter}" keeps out of the repository` : undefined;
    }
    async function read(paths) {
        const entries = [];
        const filters = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$l)(git.text, paths.filter(path => !whyAbsent(path)));
        const committed = [];
        const unlisted = [];
        for (const path of paths) {
            const entry = listed.get(path);
            const refused = whyAbsent(path) ?? (await whyFiltered(path, filters.get(path)));
            if (refused)
                entries.push([path, { refused }]);
            else if (!entry)
                unlisted.push(path);
            else if (head)
                committed.push([path, entry]);
            else
                entries.push([path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path)]);
        }
        const others = [
            await (0,_commit_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommitted */ .r3)(repository, committed),
            await readUnlisted(repository, unlisted, head && worktree),
        ];
        return new Map([entries, ...others].flatMap(list => [...list]).flatMap(([path, entry]) => (entry ? [[path, entry]] : [])));
    }
    const grep = (0,_grep_js__WEBPACK_IMPORTED_MODULE_10__/* .grepIn */ .O)(git, {
        prefix,
        commit: head ? repository.head : undefined,
        untracked: [...worktree.values()].some(({ mode }) => mode === _listing_js__WEBPACK_IMPORTED_MODULE_11__/* .UNTRACKED */ .iC),
    });
    const withheld = new Map();
    /** Even the number of hits in a filtered file would let its text be guessed, a letter at a time. */
    const find = async (texts) => {
        const hits = await grep(texts);
        const fresh = [...new Set(hits.map(({ path }) => path))].filter(path => !withheld.has(path));
        const filters = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$l)(git.text, fresh);
        for (const path of fresh)
            withheld.set(path, (await whyFiltered(path, filters.get(path))) !== undefined);
        return hits.filter(({ path }) => !withheld.get(path));
    };
    return {
        paths: [...listed.keys()].filter(path => !whyAbsent(path)),
        read,
        find,
        // A committed file that is gone from the disk can still be found by its path.
        peek: path => peek(path) ?? (head ? (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfText */ .h_)('') : undefined),
    };
}
/** Paths that the listing does not have. One may be created unless something is in the way or git would ignore it. */
async function readUnlisted({ git, root }, paths, uncommitted) {
    const entries = new Map();
    for (const path of paths) {
        const found = (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path);
        const inTheWay = found && 'text' in found;
        const refused = 'is ignored, or appeared during the run';
        entries.set(path, inTheWay ? (uncommitted?.has(path) ? undefined : { refused }) : found);
    }
    // Only git knows `.git/info/exclude` and the user's own ignore file. This command takes no literal pathspecs.
    const input = paths.flatMap(path => (entries.get(path) ? [] : [`./${path}\0`])).join('');
    const options = { input, env: { GIT_LITERAL_PATHSPECS: '0' }, allowExit: [1] };
    const ignored = input ? (0,_git_js__WEBPACK_IMPORTED_MODULE_9__/* .splitNul */ .K5)(await git.text(['check-ignore', '-z', '--stdin', '--no-index'], options)) : [];
    for (const path of ignored)
        entries.set(path.slice(2), { refused: 'is ignored by git' });
    return entries;
}
/** Rules on disk hide files of the last commit too, but cannot bring back what the commit's rules hide. */
async function readIgnoreFiles({ git, root, prefix, head: commit }, worktree, head) {
    const onDisk = (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesOnDisk */ .ss)(root, [...(0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ignorePathsAbove */ .uV)(prefix), ...worktree.keys()]);
    if (!head || !commit)
        return onDisk;
    return [...onDisk, ...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(git, commit, [...head.keys()]))];
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);


/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
function brief(text, length) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(text.trim(), length));
}
function bullets(lines, most) {
    const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
    return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n');
}
/** A link to an address that the forge or the runner gave us. The label is already safe. */
function link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}
const SEPARATOR = '\n\n';
const NOTICE = '_Shortened to fit. The JSON report has everything._';
/**
 * Joins blocks into at most `limit` bytes. Later blocks give way first: each takes a shorter form, and then they are
 * left out. No block is ever cut, so a fence or a `<details>` always closes. The first block always stays.
 */
function fit(blocks, limit) {
    const forms = blocks.map(block => (typeof block === 'string' ? [block] : block));
    const chosen = forms.map(([fullest = '']) => fullest);
    let size = chosen.reduce((sum, text) => sum + sizeOf(text), -SEPARATOR.length);
    if (size <= limit)
        return join(chosen);
    size += sizeOf(NOTICE);
    const choose = (index, text) => {
        if (text === undefined || size <= limit)
            return;
        size += sizeOf(text) - sizeOf(chosen[index] ?? '');
        chosen[index] = text;
    };
    const levels = forms.reduce((most, { length }) => Math.max(most, length), 0);
    for (let level = 1; level < levels; level++) {
        for (let index = forms.length - 1; index >= 0; index--)
            choose(index, forms[index]?.[level]);
    }
    for (let index = forms.length - 1; index > 0; index--)
        choose(index, '');
    return join(size <= limit ? [...chosen, NOTICE] : chosen);
}
function sizeOf(text) {
    return text === '' ? 0 : Buffer.byteLength(text) + SEPARATOR.length;
}
function join(texts) {
    return texts.filter(text => text !== '').join(SEPARATOR);
}
function location(path) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(path, 200));
}


/***/ }),

/***/ 7715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ unshippedLine),
/* harmony export */   B3: () => (/* binding */ proofInWords),
/* harmony export */   E1: () => (/* binding */ flakyLine),
/* harmony export */   K7: () => (/* binding */ baseLine),
/* harmony export */   MB: () => (/* binding */ validationLine),
/* harmony export */   Po: () => (/* binding */ validationBlock),
/* harmony export */   gw: () => (/* binding */ proofBlock),
/* harmony export */   mZ: () => (/* binding */ validationInWords),
/* harmony export */   tu: () => (/* binding */ backlogBlock)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);




const OUTPUT_LINES = 30;
const OUTPUT_LENGTH = 3000;
function validationLine(validation) {
    switch (validation.status) {
        case 'passed':
            return validation.stale
                ? `⚠️ **Validation passed, but with the packages that were installed for the base**: ${commands(validation.commands)}. No command installed them again after ${few(validation.stale)} changed.`
                : `✅ **Validation passed**: ${commands(validation.commands)}`;
        case 'failed':
            return `❌ **Validation failed**: ${commands((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(validation))}`;
        case 'altered':
            return `⚠️ **Not validated**: the commands edited ${few(validation.altered)}, so they tested other code`;
        case 'not-validated':
            return validation.commands.length > 0
                ? `⚠️ **Not validated**: no test ran in ${commands(validation.commands)}`
                : '⚠️ **Not validated**: no `validate` command ran';
    }
}
/** How a validation that lets the changes ship ended, as plain words within a sentence. */
function validationInWords({ status, commands, stale }) {
    if (status !== 'passed')
        return commands.length > 0 ? 'not validated, as no test ran' : 'not validated';
    return stale
        ? `validation passed with the packages that were installed for the base, though ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(stale)} changed`
        : 'validation passed';
}
/** Likewise for what the tests of these changes showed, if any were tried. */
function proofInWords(changes) {
    const proofs = changes.flatMap(({ proof }) => proof ?? []);
    if (proofs.some(({ status }) => status === 'unproven'))
        return 'unproven: its tests pass without it too';
    const lacks = proofs.find(proof => proof.lacks)?.lacks;
    if (lacks)
        return `its tests fail without it, but perhaps only because ${lacks} is then missing`;
    return proofs.length > 0 ? 'proven: its tests fail without it' : undefined;
}
function unshippedLine(validation) {
    if (!validation?.unshipped?.length)
        return '';
    return `⚠️ **Validation saw files that do not ship** (untracked, uncommitted or edited meanwhile), so its result may not hold without them: ${few(validation.unshipped, 10)}.`;
}
/** Tells an old failure from one that the changes caused. */
function baseLine(base) {
    if (base?.status !== 'failed')
        return '';
    return `Already failing on the base, before any change: ${commands((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(base))}.`;
}
/** What each change's tests did without it. Unproven changes come first, so that they are the last to be cut. */
function proofBlock(changes) {
    const tried = ['unproven', 'proven'].flatMap(status => changes.flatMap(({ summary, proof }) => (proof?.status === status ? [{ summary, ...proof }] : [])));
    const form = (most, quoted) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(...tried.slice(0, most).map(({ summary, tests, failure, lacks }, index) => {
        const which = `${changes.length > 1 ? `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(summary, 100)}, in ` : ''}${few(tests)}`;
        if (!failure)
            return `⚠️ **Unproven**: the tests pass with or without the change (${which}).`;
        const claim = lacks
            ? `ℹ️ **The tests need ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(lacks)}, which the change adds**`
            : '✅ **The tests fail without the change**';
        const limit = lacks
            ? ' without it. That shows that the name is missing there, and not that they check its behaviour'
            : '';
        const line = `${claim} (${which}): ${commands([failure])} ${ending(failure)}${limit}.`;
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(line, index < quoted && tail(failure));
    }));
    return [form(20, 3), form(20, 1), form(3, 0)];
}
/** What `prepare` reported before the changes and with them, rule by rule. */
function backlogBlock(backlog) {
    if (!backlog)
        return '';
    const lead = `\`prepare\` reported ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(backlog.found, 'finding')} before this run, and reports ${backlog.left} after it.`;
    const rules = (backlog.rules ?? []).toSorted((a, b) => b.found - b.left - (a.found - a.left));
    const lines = rules.map(({ rule, found, left }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(rule, 80))}: ${found} found, ${left} left`);
    return [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, 40)), (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, 10)), lead];
}
/** How often a flaky test failed. With `quote` as the identity, it is plain text. */
function flakyLine(rounds, quote = _escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY) {
    const measured = rounds.flatMap(({ flaky }) => flaky ?? []);
    const [{ command, before, after } = {}] = [...measured.filter(each => each.before?.failed), ...measured];
    if (command === undefined)
        return '';
    if (!before || !after)
        return 'The flaky failure was never reproduced, as the test was not repeated, so the fix is not confirmed.';
    const counts = `${quote((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(command), 200))} failed ${before.failed} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(before.runs, 'run')} before the change, and ${after.failed} of ${after.runs} after it.`;
    if (after.failed > 0)
        return `The test still fails: ${counts}`;
    return before.failed > 0 ? counts : `The flaky failure was never reproduced, so the fix is not confirmed: ${counts}`;
}
/** Every run, with the end of each failure's output. */
function validationBlock({ last, failed: earlier, base }) {
    const runs = [
        [last?.status === 'failed' ? 'Last attempt' : 'With these changes', last],
        ...earlier.slice(-5).map((run) => ['An earlier attempt', run]),
        ['The base, unchanged', base],
    ];
    const ran = runs.flatMap(([title, run]) => (run?.commands.length ? [{ title, run }] : []));
    if (ran.length === 0)
        return '';
    const summary = `Validation runs${earlier.length > 0 ? `, after ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(earlier.length, 'failed attempt')}` : ''}`;
    const form = (withOutput) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(summary, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(...ran.map(({ title, run }) => describeRun(title, run, withOutput))));
    return [form(true), form(false), ''];
}
function describeRun(title, run, withOutput) {
    const lines = run.commands.map(result => `${commands([result])} ${ending(result)} in ${result.seconds.toFixed(1)} s`);
    const outputs = withOutput ? (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(run).slice(0, 3).map(tail) : [];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(`**${title}** (tree ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(run.tree.slice(0, 12))})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, 20), ...outputs);
}
function ending({ timedOut, exitCode }) {
    if (timedOut)
        return 'timed out';
    return exitCode === null ? 'was killed' : `exited ${exitCode}`;
}
function tail({ output }) {
    const end = output.trimEnd().slice(-OUTPUT_LENGTH).split('\n').slice(-OUTPUT_LINES).join('\n');
    return end && (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)(end, 'text');
}
function commands(results) {
    return few(results.map(result => result.command));
}
function few(names, most = 3) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(names.map(name => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(name, 100))), most);
}


/***/ }),

/***/ 1159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readImages),
/* harmony export */   JC: () => (/* binding */ openAsker),
/* harmony export */   Ox: () => (/* binding */ hasEndpoint)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2760);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(532);



function hasEndpoint({ settings, replay }) {
    return Boolean(settings.apiKey ?? settings.baseUrl ?? replay);
}
async function openAsker(session, place) {
    const prompts = await (0,_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .openPrompts */ .G)(session, place);
    const model = await session.openModel(problem => prompts.text('correct', { problem }));
    const { contextTokens, lookUps } = session.settings;
    return { model, prompts, notify: session.notify, contextTokens, lookUps };
}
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
        const bytes = Buffer.from(await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .readInput */ .R5)('images', path, directory));
        const mediaType = TYPES.find(([start]) => start.test(bytes.toString('hex', 0, 12)))?.[1];
        if (mediaType && bytes.length <= MAX_BYTES)
            return { mediaType, base64: bytes.toString('base64') };
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`images must name PNG, JPEG, GIF or WebP files of at most 20 MB, and ${path} is not one.`);
    }));
}


/***/ }),

/***/ 4808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/guard.ts
var guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/repo/checkout.ts + 8 modules
var repo_checkout = __webpack_require__(6024);
// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/run/asker.ts
var asker = __webpack_require__(1159);
// EXTERNAL MODULE: ./src/run/prompts.ts + 1 modules
var prompts = __webpack_require__(2760);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/setup/check.ts


function check(name, status, message) {
    return { name, status, message: (0,core_text/* oneLine */.TN)(message) };
}
/** A check that fails with the words that would have ended the run. `work` gives the words for a pass. */
function attempt(name, work) {
    return work().then(message => check(name, 'ok', message), (error) => check(name, 'fail', (0,errors/* messageOf */.bD)(error)));
}
function failed(checks) {
    return checks.some(({ status }) => status === 'fail');
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/run/shell.ts + 8 modules
var run_shell = __webpack_require__(6320);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
;// CONCATENATED MODULE: ./src/setup/check-commands.ts





const OUTPUT_SHOWN = 3000;
const PASSED = /[✓✔√] |^\s*(ok|PASS|--- PASS:|=== RUN)\s| PASSED\b|\.\.\. ok$/;
const FAILED = /\b(FAIL(ED|URES?)?|ERRORS?|not ok|Traceback)\b|[✕✖✗×●] |\b[1-9]\d* fail(ed|ing)|\b\w*[eE]rror[:[ ]|\.\w+:\d+/;
/** The sandbox, the programs that the commands start with, and validation on the untouched code. */
async function checkCommands({ session, firstBad }, repository, checkout) {
    const { settings } = session;
    if (settings.mode === 'publish')
        return [check('validate', 'skip', 'Mode publish runs no command.')];
    if (firstBad('sandbox'))
        return [check('validate', 'skip', 'No command is run until sandbox is mended.')];
    let shell;
    const sandbox = await attempt('sandbox', async () => {
        shell = await (0,run_shell.openShell)(session, repository);
        if (settings.sandbox === 'off')
            return 'It is off, so commands run unconfined.';
        return (0,settings_settings/* hasCommands */.$)(settings) ? 'A confined command ran.' : 'There is no command that needs it.';
    });
    if (!shell)
        return [sandbox, check('validate', 'skip', 'No command is run without the sandbox that was asked for.')];
    const opened = shell;
    // As in a run, new files stay: they may be someone's work.
    const { result } = await checkout.watch('validate', () => checkValidation(opened, settings), ({ tracked }) => (tracked ? 'undone' : 'left'), opened);
    return [sandbox, ...(await checkPrograms(shell, settings)), ...result];
}
/** These commands are there to change files, so they are not run. */
async function checkPrograms(shell, { prepare, format, regenerate }) {
    const checks = [];
    for (const [name, commands] of Object.entries({ prepare, format: format ? [format] : [], regenerate })) {
        for (const program of new Set(commands.flatMap(command => /^(?:\w+=\w* +)*([\w./][\w./+-]*)(?: |$)/.exec(command)?.[1] ?? []))) {
            const { exitCode } = await shell.run(program.includes('/') ? `test -x ${program}` : `command -v ${program}`);
            // What prepare installs is not there yet.
            const mayCome = prepare.length > (name === 'prepare' ? 1 : 0) && !prepare[0]?.startsWith(program);
            checks.push(exitCode === 0
                ? check(name, 'ok', `${program} is there. It was not run.`)
                : check(name, mayCome ? 'warn' : 'fail', `${program} was not found. Install it, or correct --${name}.`));
        }
    }
    return checks;
}
async function checkValidation(shell, { validate, prepare }) {
    if (validate.length === 0) {
        return [
            check('validate', 'warn', 'There is no command, so changes will be marked "not validated". Give --validate.'),
        ];
    }
    const checks = [];
    for (const command of validate) {
        const result = await shell.run(command);
        const passed = `\`${result.command}\` passed`;
        if (result.exitCode !== 0) {
            const fix = result.timedOut
                ? 'Raise --validate-timeout.'
                : (shell.obstacle(result) ?? 'Install what it needs, fix the failure, or correct --validate.');
            const message = `${(0,failure/* howItEnded */.qQ)(result)} on the untouched code${prepare.length > 0 ? ', without prepare' : ''}. ${fix}`;
            checks.push({ ...check('validate', 'fail', message), output: failuresIn(result.output) });
        }
        else if ((0,failure/* ranNoTest */.hC)({ commands: [result] }))
            checks.push(check('validate', 'warn', `${passed}, but no test ran.`));
        else
            checks.push(check('validate', 'ok', `${passed} on the untouched code, in ${result.seconds.toFixed(1)} s.`));
    }
    return checks;
}
/** Without the tests that passed, and without what came well before the first failure, such as a build's output. */
function failuresIn(output) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(output)
        .split('\n')
        .filter(line => !PASSED.test(line));
    const first = lines.findIndex(line => FAILED.test(line));
    return (0,failure/* usefulPart */.Ch)(lines.slice(Math.max(0, first - 2)).join('\n'), OUTPUT_SHOWN);
}

// EXTERNAL MODULE: ./src/model/address.ts
var address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/model/index.ts + 19 modules
var src_model = __webpack_require__(1983);
// EXTERNAL MODULE: ./src/model/prices.ts
var prices = __webpack_require__(435);
;// CONCATENATED MODULE: ./src/setup/check-models.ts




const ROLES = ['model', 'reviewModel', 'applyModel', 'fallbackModel'];
/** The key, one tiny call to each model, and each one's price. */
async function checkModels({ session, firstBad }) {
    const { settings, env, replay } = session;
    if (settings.mode === 'publish')
        return [check('model', 'skip', 'Mode publish calls no model.')];
    if (replay !== undefined) {
        return [await attempt('model', () => session.openModel(String).then(() => 'The transcript takes its place.'))];
    }
    const models = [...new Set(ROLES.filter(role => !firstBad(role)).flatMap(role => settings[role] ?? []))];
    const prices = firstBad('price') ? [] : models.map(name => checkPrice(name, settings));
    const bad = firstBad('apiKey', 'baseUrl');
    if (bad)
        return [check('model', 'skip', `No model is called until ${bad} is mended.`), ...prices];
    const key = await attempt('key', async () => {
        const { href } = (0,address/* addressOf */.c)(settings, models, env).base;
        return settings.apiKey ? `There is one, for ${href}.` : `None is set, so none is sent to ${href}.`;
    });
    if (failed([key]))
        return [key, check('model', 'skip', 'No model is called without a usable key.'), ...prices];
    const calls = await Promise.all(models.map(name => attempt('model', () => call(session, name))));
    return [key, ...calls.map(one => ({ ...one, message: one.message.replace(/^In the \w+ step, /, '') })), ...prices];
}
async function call({ settings, env, signal, notify, guard }, name) {
    const maxCost = (0,prices/* tariffOf */.O)(name, settings.price) && settings.maxCost;
    // The fallback would hide a model that is down.
    const alone = {
        ...settings,
        model: name,
        reviewModel: undefined,
        applyModel: undefined,
        fallbackModel: undefined,
        maxCost,
    };
    const user = 'Reply with the word OK.';
    const { model } = await (0,src_model.createModel)({ settings: alone, env, signal, notify, guard, correction: () => user });
    const system = 'This request only tests the connection.';
    await model.ask({
        step: 'generate',
        role: 'write',
        system,
        user,
        acceptsCutOff: true,
        parse: () => ({ value: true }),
    });
    const { inputTokens, outputTokens } = model.usage().total;
    return `${name} answered, for ${inputTokens + outputTokens} tokens.`;
}
function checkPrice(name, { price, maxCost }) {
    const tariff = (0,prices/* tariffOf */.O)(name, price);
    if (tariff)
        return check('price', 'ok', `${name} costs $${tariff.input} in and $${tariff.output} out for a million tokens.`);
    const effect = maxCost === undefined ? 'no cost will be reported' : 'max-cost cannot be kept';
    const message = `The price of ${name} is unknown, so ${effect}. Give it, in dollars for a million tokens: --price ${name}=IN/OUT`;
    return check('price', maxCost === undefined ? 'warn' : 'fail', message);
}

// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/setup/check-settings.ts




/** Tries the inputs one by one, so that a bad one hides neither another nor the checks that do not need it. */
async function checkSettings(options, env) {
    const { signal, onProgress } = options;
    const given = {
        ...options,
        apiKey: options.apiKey || env.OPENAI_API_KEY,
        baseUrl: options.baseUrl || env.OPENAI_BASE_URL,
        githubToken: options.githubToken || env.GITHUB_TOKEN || env.GH_TOKEN,
    };
    const quiet = {
        ...env,
        OPENAI_API_KEY: undefined,
        OPENAI_BASE_URL: undefined,
        GITHUB_TOKEN: undefined,
        GH_TOKEN: undefined,
    };
    const checks = [];
    const bad = new Set();
    // Most checks need no goal, so the doctor asks for none.
    let good = given.goal || given.goalFile ? {} : { goal: 'Check the set-up' };
    for (const name of new Set(['workingDirectory', ...table/* SETTING_NAMES */.OI, 'replay', 'resume'])) {
        if (given[name] === undefined)
            continue;
        try {
            await (0,run_session/* openSession */.fA)({ ...good, [name]: given[name], env: quiet });
            good = { ...good, [name]: given[name] };
        }
        catch (error) {
            bad.add(name);
            checks.push(check('settings', 'fail', `${(0,errors/* messageOf */.bD)(error).replace(/^Bad input: /, '')} Correct --${(0,table/* dashed */.Gg)(name)}.`));
            if (name === 'goalFile')
                good.goal ??= 'Check the set-up';
        }
    }
    const isSound = !bad.has('apiKey') && !bad.has('baseUrl') && !bad.has('githubToken');
    const session = await (0,run_session/* openSession */.fA)({ ...good, signal, onProgress, env: isSound ? env : quiet });
    if (session.settings.mode === 'gate')
        checks.push(check('settings', 'fail', 'mode gate is not a kind of run. Leave --mode out.'));
    return {
        checks: checks.length > 0 ? checks : [check('settings', 'ok', 'Every input is valid.')],
        session,
        firstBad: (...names) => names.filter(name => bad.has(name)).map(table/* dashed */.Gg)[0],
    };
}

// EXTERNAL MODULE: ./src/github/shared.ts
var shared = __webpack_require__(1054);
;// CONCATENATED MODULE: ./src/github/access.ts

async function readAccess({ octokit: { rest }, name }) {
    const { data } = await (0,shared/* needing */.hB)('contents: read', rest.repos.get({ ...name }));
    if (data.archived)
        return { whyReadOnly: 'The repository is archived. Unarchive it under Settings.' };
    // These are a user's rights. A workflow's or an App's token may be told that it has none, even to read.
    if (data.permissions?.pull && !data.permissions.push) {
        return { whyReadOnly: 'The token may read and not push. Give it `contents: write`, and its owner write access.' };
    }
    const setting = await rest.actions
        .getGithubActionsDefaultWorkflowPermissionsRepository({ ...name })
        .catch(() => undefined);
    return { actionsMayOpenPulls: setting?.data.can_approve_pull_request_reviews };
}

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/repo/remote.ts
var repo_remote = __webpack_require__(1064);
// EXTERNAL MODULE: ./src/run/destination.ts + 4 modules
var destination = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/run/publish.ts + 4 modules
var publish = __webpack_require__(6964);
;// CONCATENATED MODULE: ./src/setup/check-token.ts







const UNKNOWABLE = 'Only a write would show whether it may open pull requests and post statuses: it needs `pull-requests: write` and `statuses: write`.';
/** What the token may do, learnt by reading alone. A run that does not publish goes on whatever the answer. */
async function checkToken(session, repository, publishes) {
    if (publishes)
        return examine(session, repository);
    if (!session.settings.githubToken)
        return [check('token', 'skip', 'There is none. Only --publish needs one.')];
    const soften = (one) => ({ ...one, status: 'warn', message: `With --publish: ${one.message}` });
    return (await examine(session, repository)).map(one => (failed([one]) ? soften(one) : one));
}
async function examine(session, repository) {
    const { settings, env, notify, signal } = session;
    const token = settings.githubToken ?? '';
    const remote = (0,repo_remote/* createRemote */.hh)(repository, { token, env });
    let access;
    const reading = await attempt('token', async () => {
        const { forge } = await (0,destination/* connect */.Ng)(session, repository);
        const name = (0,client/* repositoryOf */._M)(env, await remote.url());
        access = await readAccess({ octokit: await (0,client/* createOctokit */.Qi)({ token, env, notify, signal }), name, notify, signal });
        await forge.openPulls();
        return `It may read ${name.owner}/${name.repo} and its pull requests.`;
    });
    if (!access)
        return [reading];
    const { whyReadOnly, actionsMayOpenPulls } = access;
    const { head } = repository;
    const pushing = await attempt('token', async () => {
        if (whyReadOnly)
            throw new errors/* Fault */.vC(whyReadOnly);
        if (!head)
            throw new errors/* Fault */.vC('There is no commit to try a push with. Commit first.');
        await remote.tryPush(head);
        return `It may push. ${UNKNOWABLE}`;
    });
    const base = await attempt('base', async () => {
        await (0,publish.openPublisher)(session, repository, { required: true });
        return 'The checked-out commit is in the base branch on origin.';
    });
    const isWorkflow = token.startsWith('ghs_');
    const setting = 'A workflow\'s own token may not open pull requests. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';
    return [
        reading,
        pushing,
        ...(actionsMayOpenPulls === false ? [check('token', isWorkflow ? 'fail' : 'warn', setting)] : []),
        base,
    ];
}

;// CONCATENATED MODULE: ./src/setup/doctor.ts













/** Everything that would stop a run with these options. It writes nothing to GitHub, and puts tracked files back as they were. */
async function doctor({ publish, onCheck, env, ...options }) {
    const checked = await checkSettings(options, env);
    const { session, firstBad } = checked;
    // The session lacks an input that is bad, and a check may quote it.
    session.guard.learn('the inputs', (0,guard.guardFor)(options, env).secrets);
    const checks = [];
    const report = (found) => {
        options.signal?.throwIfAborted();
        for (const one of session.guard.maskAll(found)) {
            checks.push(one);
            onCheck?.(one);
        }
    };
    const { mode, dryRun } = session.settings;
    const publishes = mode === 'publish' || (mode !== 'propose' && (publish ?? mode === 'run'));
    const from = publishes || mode === 'propose' ? 'head' : 'worktree';
    report(checked.checks);
    const { git, repository, checkout } = await checkGit(checked, from);
    try {
        report([git]);
        if (repository)
            report(await checkFiles(session, repository, from));
        report(await checkModels(checked));
        const waiting = (name, what) => [check(name, 'skip', `Not tried until ${what} is mended.`)];
        report(repository && checkout ? await checkCommands(checked, repository, checkout) : waiting('validate', 'git'));
        const lacking = firstBad('githubToken');
        report(repository && !lacking
            ? await checkToken(session, repository, publishes && !dryRun)
            : waiting('token', lacking ?? 'git'));
    }
    finally {
        session.end();
        await checkout?.close();
    }
    return checks;
}
/** The checkout is opened as a run opens it, which also keeps other runs out while validation is tried. */
async function checkGit({ session, firstBad }, from) {
    if (firstBad('workingDirectory'))
        return { git: check('git', 'skip', 'Not tried until working-directory is mended.') };
    let repository;
    try {
        repository = await (0,run_session/* repositoryFor */.cL)(session);
        if (from === 'head' && !repository.head) {
            return {
                repository,
                git: check('git', 'fail', 'There is no commit for a pull request to start from. Commit and push first.'),
            };
        }
        const version = (await repository.git.text(['version'])).trim();
        const checkout = await (0,repo_checkout/* openCheckout */.H)(repository, { from, exclusive: false, notify: session.notify });
        return { repository, checkout, git: check('git', 'ok', `${version}, in ${repository.root}.`) };
    }
    catch (error) {
        return { repository, git: check('git', 'fail', (0,errors/* messageOf */.bD)(error)) };
    }
}
/** The prompts, `AGENTS.md`, the images and the ignore files, which a run reads before its first call. */
async function checkFiles(session, repository, from) {
    const guidance = await Promise.all([
        attempt('prompts', () => (0,prompts/* openPrompts */.G)(session, repository).then(() => '')),
        attempt('images', () => (0,asker/* readImages */.H)(session).then(() => '')),
    ]);
    const files = await attempt('files', async () => {
        const { paths, policy } = await (0,repo_files/* openFiles */.K)(repository, { from, settings: session.settings });
        const all = await paths();
        const editable = all.filter(path => !policy.whyNotEditable(path));
        return `The model may see ${(0,core_text/* plural */.LS)(all.length, 'file')}, and edit ${editable.length} of them.`;
    });
    return [...guidance.filter(one => failed([one])), files];
}


/***/ })

};
