export const id = 910;
export const ids = [910];
export const modules = {

/***/ 4041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r3: () => (/* binding */ readCommitted),
/* harmony export */   wq: () => (/* binding */ readGuidanceAt),
/* harmony export */   zu: () => (/* binding */ commitFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5734);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5086);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1366);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6540);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8960);










const MOST_LINKS = 4;
/** The files of a commit, read from git's objects whatever is checked out. */
async function commitFiles(git, commit, policy) {
    const listed = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .listCommit */ .E$)(git, commit);
    const store = {
        paths: [...listed].filter(([path, entry]) => !(0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(path, entry)).map(([path]) => path),
        peek: () => undefined,
        find: (0,_grep_js__WEBPACK_IMPORTED_MODULE_7__/* .grepIn */ .O)(git, { commit }),
        async read(paths) {
            const found = paths.flatMap(path => (listed.has(path) ? [{ path, ...listed.get(path) }] : []));
            const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_9__/* .readBlobs */ .b4)(git, found.flatMap(entry => ((0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(entry.path, entry) ? [] : entry.id)));
            const entryOf = (entry) => {
                const refused = (0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(entry.path, entry);
                return refused ? { refused } : textFileOf(blobs.get(entry.id), entry.mode);
            };
            return new Map(found.map(entry => [entry.path, entryOf(entry)]));
        },
    };
    return (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(store, policy);
}
function textFileOf(bytes, mode) {
    const decoded = bytes && bytes.length <= _patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(bytes) : undefined;
    return decoded ? { ...decoded, executable: mode === '100755' } : { refused: 'is binary or too large' };
}
/** A file of guidance in a commit. `AGENTS.md` is often a link, which is followed within the commit. */
async function readGuidanceAt(git, commit, start) {
    let path = start;
    for (let links = 0; links <= MOST_LINKS && !(0,_policy_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isCredentialsFile */ .Ly)(path); links++) {
        const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(await git.text(['ls-tree', commit, '--', path])) ?? [];
        const bytes = id && (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_9__/* .readBlobs */ .b4)(git, [id])).get(id);
        if (!bytes)
            break;
        if (mode !== _git_js__WEBPACK_IMPORTED_MODULE_6__/* .LINK */ .ps)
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
    const onDisk = new Map(files.map(([path]) => [path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readEntry */ .hB)(root, path)]));
    const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}));
    const input = readable.map(path => `${(0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .quotePath */ .WG)(path)}\n`).join('');
    const hashes = input ? (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n') : [];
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

/***/ 1366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ grepIn)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _partial_clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7293);


/** Whatever the user's configuration and attributes say: every file as it is, and one output line for each match. */
const GREP = 'grep -z -n -o -F --text --full-name --no-column --no-textconv --no-recurse-submodules -f -'.split(' ');
const UTF16_MARKS = Buffer.from('\xff\xfe\n\xfe\xff', 'latin1');
/** The lines to search for: each text in UTF-8 and, where that differs, in Windows-1252. */
function patternsOf(texts) {
    const legacy = texts.flatMap(text => {
        const bytes = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeFile */ .rN)({ text: `${text}\n`, encoding: 'latin1' });
        return /[^\0-\x7f]/.test(text) && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeFile */ .JG)(bytes)?.text === `${text}\n` ? [bytes] : [];
    });
    return Buffer.concat([Buffer.from(`${texts.join('\n')}\n`), ...legacy, UTF16_MARKS]);
}
/** Searches a commit, or else the working tree, below `prefix`. */
function grepIn(git, { commit, untracked, prefix }) {
    const scope = prefix ? ['--', prefix] : ['--'];
    const where = commit ? [commit] : untracked ? ['--untracked'] : [];
    let fetched;
    return async (texts) => {
        if (commit)
            await (fetched ??= (0,_partial_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchAllFiles */ .te)(git, commit, scope));
        const output = await git.text([...GREP, ...where, ...scope], { input: patternsOf(texts), allowExit: [1] });
        const start = commit ? commit.length + 1 : 0;
        const hits = Array.from(output.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy), ([, path, line, text]) => ({
            path: path.slice(start),
            line: Number(line),
            text: text,
        }));
        // Binary files hold the marks of UTF-16 by chance, and a file that starts with one has it in its first line.
        return hits.filter(({ line, text }) => line === 1 || text !== '\ufffd\ufffd');
    };
}


/***/ }),

/***/ 6540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ whyNotAFile),
/* harmony export */   E$: () => (/* binding */ listCommit),
/* harmony export */   SC: () => (/* binding */ listWorktree),
/* harmony export */   Tl: () => (/* binding */ ignoreFilesIn),
/* harmony export */   iC: () => (/* binding */ UNTRACKED),
/* harmony export */   ss: () => (/* binding */ ignoreFilesOnDisk),
/* harmony export */   tA: () => (/* binding */ SPARSE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9390);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4192);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8960);







/** In the index, but left out of a sparse checkout. */
const SPARSE = 'sparse';
const UNTRACKED = 'untracked';
/** What is in the working directory now: tracked files, and untracked ones that git does not ignore. */
async function listWorktree({ git, prefix }) {
    const scope = prefix ? ['--', prefix] : [];
    // An ignore file counts even when it is itself ignored.
    const ignoreFiles = _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .IGNORE_FILE_NAMES */ .BM.map(name => `--exclude=!${name}`);
    const [tracked, deleted, others] = await Promise.all([
        git.text(['ls-files', '-z', '-t', '--stage', ...scope]),
        git.text(['ls-files', '-z', '--deleted', ...scope]),
        git.text(['ls-files', '-z', '--others', '--exclude-standard', ...ignoreFiles, ...scope]),
    ]);
    const files = new Map();
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(tracked))
        files.set(line.slice(line.indexOf('\t') + 1), { mode: line.startsWith('S') ? SPARSE : line.slice(2, 8) });
    for (const path of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(deleted))
        if (files.get(path)?.mode !== _git_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE */ .NG)
            files.delete(path);
    // A repository nested in this one is listed as a folder.
    for (const path of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(others))
        if (!path.endsWith('/'))
            files.set(path, { mode: UNTRACKED });
    return files;
}
async function listCommit(git, commit) {
    const files = new Map();
    for (const line of commit ? (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(await git.text(['ls-tree', '-r', '-z', '--full-tree', commit])) : []) {
        const tab = line.indexOf('\t');
        files.set(line.slice(tab + 1), { mode: line.slice(0, 6), id: line.slice(line.lastIndexOf(' ', tab) + 1, tab) });
    }
    return files;
}
/** Why a listed entry is not a file to read, as words that follow its path. */
function whyNotAFile(path, { mode }) {
    if (path.includes('\ufffd'))
        return 'has a name that is not UTF-8';
    if (mode === _git_js__WEBPACK_IMPORTED_MODULE_5__/* .LINK */ .ps)
        return 'is a symbolic link';
    return mode === _git_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE */ .NG ? 'is a submodule' : undefined;
}
/** The ignore files among these paths, as they are on disk. */
function ignoreFilesOnDisk(root, paths) {
    return [...new Set(paths.filter(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ))].flatMap(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false })?.isFile() ? decode(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file)) : [];
    });
}
/** The ignore files among these paths, as a commit has them. A link counts as its target, as it does on disk. */
async function ignoreFilesIn(git, commit, paths) {
    const wanted = [...new Set(paths.filter(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ))];
    const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .readBlobs */ .b4)(git, wanted.map(path => `${commit}:${path}`));
    return wanted.flatMap(path => {
        const bytes = blobs.get(`${commit}:${path}`);
        return bytes ? decode(path, bytes) : [];
    });
}
function decode(path, bytes) {
    return (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFileAt */ .yK)(path, (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedText */ .Z)(bytes, { name: path }));
}


/***/ }),

/***/ 1729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ localRange),
/* harmony export */   Fb: () => (/* binding */ sameTreeCommits),
/* harmony export */   VE: () => (/* binding */ commitSaying),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf),
/* harmony export */   sj: () => (/* binding */ fetchRange)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4198);


const MOST_TWINS = 10;
/** The last is git's own number for all of history. */
const DEPTHS = [16, 128, 1024, 2 ** 31 - 1];
async function resolveCommit(git, name) {
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
    return (await git.text(args, { allowExit: [1, 128] })).trim() || undefined;
}
/** The range of a local branch. Nothing is fetched. */
async function localRange(git, baseName, head) {
    const base = (await resolveCommit(git, baseName)) ?? (await resolveCommit(git, `origin/${baseName}`));
    if (!base)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`"${baseName}" is no branch, tag or commit here. Fetch it, or give another \`base\`.`);
    const mergeBase = await mergeBaseOf(git, base, head);
    if (mergeBase)
        return { base, mergeBase, head };
    const advice = (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git)) ? 'Run "git fetch --unshallow" first.' : 'Give another `base`.';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`This branch and ${baseName} have no commit in common. ${advice}`);
}
/** The range of a pull request, from whatever was checked out. Fetches only as much history as the merge base needs. */
async function fetchRange(git, remote, ends) {
    const { head } = ends;
    for (const depth of DEPTHS) {
        const base = await fetchEnds(git, remote, ends, depth);
        // A root among the commits of only one side is where a shallow history stops: a later merge base may lie beyond.
        const cutShort = (await git.text(['rev-list', '--max-parents=0', '-1', `${base}...${head}`])) !== '';
        if (cutShort && depth !== DEPTHS.at(-1) && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git)))
            continue;
        const mergeBase = await mergeBaseOf(git, base, head);
        // Once a pull request is merged, its branch holds the head, and only the event knows where it started.
        if (mergeBase === head && ends.base && ends.base !== base) {
            return fetchRange(git, remote, { ...ends, baseBranch: undefined });
        }
        if (mergeBase)
            return { base, mergeBase, head };
        break;
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${head} has no commit in common with its base. Rebase it on the base branch.`);
}
/** Resolves to the base. Servers differ in whether they give out a commit by its id, so each end has two names. */
async function fetchEnds(git, remote, ends, depth) {
    const bases = [ends.baseBranch && `refs/heads/${ends.baseBranch}`, ends.base].filter(name => !!name);
    const heads = ends.headRef ? [ends.head, ends.headRef] : [ends.head];
    let failure;
    for (const baseName of bases) {
        for (const headName of heads) {
            try {
                const [base] = await remote.fetch([baseName, headName], { depth });
                if (await resolveCommit(git, ends.head))
                    return base;
                failure = new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${ends.head} is no longer part of the pull request. Use the run for its new head.`);
            }
            catch (error) {
                failure ??= error;
            }
        }
    }
    const complete = ends.base && (await resolveCommit(git, ends.head)) && !(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git));
    const local = complete ? await resolveCommit(git, ends.base) : undefined;
    if (local)
        return local;
    throw failure;
}
/** Earlier commits of the range with the same files as its head: what an empty commit or a revert goes back to. */
async function sameTreeCommits(git, { mergeBase, head }) {
    const log = await git.text(['rev-list', '--topo-order', '--format=%T %H', `${mergeBase}..${head}`]);
    const commits = [...log.matchAll(/^([0-9a-f]+) ([0-9a-f]+)$/gm)];
    const same = commits.slice(1).filter(([, tree]) => tree === commits[0]?.[1]);
    // The oldest were scored first, and a pile of empty commits must not push them out.
    return same.slice(-MOST_TWINS).map(([, , commit]) => commit);
}
/** The newest commit of the range whose message holds the text. */
async function commitSaying(git, { mergeBase, head }, text) {
    return ((await git.text(['rev-list', '-1', '--fixed-strings', `--grep=${text}`, `${mergeBase}..${head}`])).trim() ||
        undefined);
}
async function mergeBaseOf(git, base, head) {
    return (await git.text(['merge-base', base, head], { allowExit: [1] })).trim() || undefined;
}


/***/ }),

/***/ 3942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ changesOrLookUp),
/* harmony export */   m2: () => (/* binding */ continued),
/* harmony export */   wv: () => (/* binding */ soleChange)
/* harmony export */ });
/* unused harmony export parseChangeReply */
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);


/** A reply with more is a model in a loop, and is read as if it broke off there. */
const MOST_CHANGES = 500;
const CUT_OFF = 'The reply ended before its first change was complete. Answer again, with fewer and smaller changes.';
const NOT_CLOSED = 'The change has no diff that ends in </diff>, so it may be incomplete. Answer again, closing every tag.';
/** Reads a reply, and hands a look-up in it to `lookUp`. */
function changesOrLookUp(reply, lookUp) {
    const parsed = parseChangeReply(reply);
    if ('problem' in parsed)
        return parsed;
    return parsed.value.kind === 'look-up' ? lookUp(parsed.value) : { value: parsed.value };
}
function parseChangeReply({ text: raw, cutOff }) {
    const { text, more } = splitOffMore(raw.replaceAll('\r\n', '\n'));
    const blocks = blocksIn(text);
    if (blocks.length > 0) {
        const last = blocks.at(-1);
        // A cut-off change may have had more diffs to come, so only its closing tag proves it whole.
        const unfinished = last && (last.broken || (cutOff && !last.closed)) ? last : undefined;
        const changes = blocks.filter(block => block !== unfinished).map(toChange);
        if (changes.length === 0)
            return { problem: cutOff ? CUT_OFF : NOT_CLOSED };
        if (changes.some(change => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(change.edit))) {
            return { value: { kind: 'changes', changes, unfinished: unfinished && toChange(unfinished), more } };
        }
        return { problem: 'No <change> holds a diff. Put one, with its --- and +++ lines, between <diff> and </diff>.' };
    }
    if ((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(text)) {
        const token = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .doubtfulToken */ .t2)(text);
        if (token)
            return { problem: `The diff ends in ${token}. Answer again, with the diff between <diff> and </diff>.` };
        return cutOff
            ? { problem: CUT_OFF }
            : { value: { kind: 'changes', changes: [toChange({ fields: {}, diffs: [text] })], more } };
    }
    const search = linesWithin('search', text).map(line => line.trim().replace(/^`([^`]+)`$/, '$1'));
    const files = linesWithin('need-files', text).map(barePath).filter(Boolean);
    if (search.length + files.length > 0)
        return { value: { kind: 'look-up', search, files } };
    for (const kind of ['give-up', 'no-change']) {
        const [reason] = contentsOf(kind, text);
        if (reason !== undefined || new RegExp(`<${kind}\\s*/>`, 'i').test(text))
            return { value: { kind, reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(reason ?? ''), 500) } };
    }
    return { problem: cutOff ? CUT_OFF : 'The reply holds no <change> with a diff, no <no-change> and no <give-up>.' };
}
/** `<more>` counts only after the last diff, and where a line of a diff could not start. The reply may end within the tag. */
function splitOffMore(text) {
    // In a bare diff, `</diff>` is a line of some file.
    const tagsEnd = blocksIn(text).length > 0 ? text.lastIndexOf('</diff>') : 0;
    const diffsEnd = Math.max(tagsEnd, text.lastIndexOf('>>>>> REPLACE'), 0);
    const tag = (diffsEnd > 0 ? /<more\s*\/?>|<m(?:o(?:re?)?)?$/i : /^<more\s*\/?>/im).exec(text.slice(diffsEnd));
    return tag ? { text: text.slice(0, diffsEnd + tag.index), more: true } : { text };
}
/** What stands between each opening tag of this name and its closing tag. */
function contentsOf(name, text) {
    const closed = text.split(new RegExp(`</${name}>`, 'i')).slice(0, -1);
    return closed.flatMap(part => part
        .split(new RegExp(`<${name}>`, 'i'))
        .slice(1)
        .slice(-1));
}
function linesWithin(name, text) {
    return contentsOf(name, text).flatMap(content => content.split('\n').filter(line => line.trim()));
}
function barePath(line) {
    return line.trim().replace(/^[-*]\s+|[`"]/g, '');
}
function toChange({ fields, diffs }) {
    return {
        summary: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(fields.summary ?? ''), 200),
        category: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(fields.category ?? '').toLowerCase(), 30) || 'other',
        why: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(fields.why?.trim() ?? '', 2000),
        edit: diffs.map(diff => diff.replace(/^\s*<!\[CDATA\[([^]*)\]\]>\s*$/, '$1')).join('\n'),
        dependsOn: (fields['depends-on']?.match(/\d+/g) ?? []).map(Number),
    };
}
function blocksIn(text) {
    const blocks = [];
    // A model may loop on a tag that it never closes, and a search for the end of each would take minutes.
    const lastClosed = new Map([...text.matchAll(/<\/([\w-]+)>/g)].map(match => [match[1], match.index]));
    const opening = /<change(?:\s[^<>\n]*)?>(?=\s*(?:<[\w-]+>|$))/gi;
    for (let end = 0, left = MOST_CHANGES, match; (match = opening.exec(text)); left--) {
        if (left === 0)
            return [...blocks, { fields: {}, diffs: [], broken: true }];
        // Within a bare diff or a SEARCH block, the tag is a line of some file.
        const before = text.slice(end, match.index);
        const inSearch = before.lastIndexOf('<<<<< SEARCH') > before.lastIndexOf('>>>>> REPLACE');
        const isContent = inSearch || (!before.endsWith('\n') && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(before));
        if (isContent && blocks.length === 0)
            break;
        if (isContent)
            continue;
        const block = { fields: {}, diffs: [] };
        end = opening.lastIndex = readBlock(text, opening.lastIndex, block, lastClosed);
        blocks.push(block);
    }
    return blocks;
}
/** Fills the block from the tags that follow, and returns where it ends. */
function readBlock(text, from, block, lastClosed) {
    const next = /<(\/?)([\w-]+)(?:\s[^<>\n]*)?>/g;
    next.lastIndex = from;
    for (let match; (match = next.exec(text));) {
        const [, slash, written = ''] = match;
        const name = written.toLowerCase();
        if (name === 'change') {
            block.closed = Boolean(slash);
            return slash ? next.lastIndex : match.index;
        }
        if (slash || (name !== 'diff' && (lastClosed.get(written) ?? -1) < match.index))
            continue;
        const end = name === 'diff' ? endOfDiff(text, match.index, next.lastIndex) : endOfField(text, written, next.lastIndex);
        if (name === 'diff')
            block.diffs.push(text.slice(next.lastIndex, end));
        else if (end !== undefined)
            block.fields[name] = text.slice(next.lastIndex, end);
        if (end !== undefined)
            next.lastIndex = end;
        else if (name === 'diff') {
            block.broken = true;
            return text.length;
        }
    }
    block.broken = block.diffs.length === 0;
    return text.length;
}
/** A field that was never closed must not swallow the diff after it. */
function endOfField(text, name, from) {
    const end = text.indexOf(`</${name}>`, from);
    return end < 0 || /^<\/diff>/m.test(text.slice(from, end)) ? undefined : end;
}
/** A line of a diff starts with a marker, and a SEARCH block has its own end, so content never closes the tag. */
function endOfDiff(text, tagStart, from) {
    const before = text.slice(text.lastIndexOf('\n', tagStart) + 1, tagStart);
    const indent = before.trim() === '' ? before : '';
    const lines = /^.*$/gm;
    lines.lastIndex = from;
    let end;
    for (let inSearch = false, match; end === undefined && (match = lines.exec(text)); lines.lastIndex++) {
        const [line] = match;
        if (/^<{5,} *SEARCH/.test(line))
            inSearch = true;
        else if (/^>{5,} *REPLACE/.test(line))
            inSearch = false;
        else if (inSearch)
            continue;
        else if (line.startsWith('</diff>') || line.startsWith(`${indent}</diff>`))
            return match.index;
        else if (line.startsWith('</change>'))
            end = match.index;
    }
    // The tag was written at the end of the last line, or left out.
    const body = text.slice(from, end);
    const closing = /(?<![ \t])[ \t]*<\/diff>\s*(?:(?:<\/change>\s*)?$|<\/change>\s*(?=\n<change>))/.exec(body);
    return closing ? from + closing.index : end;
}
/** A reply that was asked for one change, as one, however many it holds. Nothing when part of it is missing. */
function soleChange(reply) {
    if (reply?.kind !== 'changes' || reply.unfinished)
        return undefined;
    return { ...reply.changes[0], edit: reply.changes.map(change => change.edit).join('\n') };
}
/** Joins a reply to the changes that ended in `<more>`. Its first change goes on with the last of them. */
function continued(before, reply) {
    const last = before.at(-1);
    if (!last || reply.kind === 'give-up')
        return reply;
    if (reply.kind === 'no-change')
        return { kind: 'changes', changes: [...before] };
    const [first, ...others] = reply.changes;
    const renumbered = others.map(change => ({
        ...change,
        dependsOn: change.dependsOn.map(at => at + before.length - 1),
    }));
    return { ...reply, changes: [...before.with(-1, { ...last, edit: `${last.edit}\n${first.edit}` }), ...renumbered] };
}


/***/ })

};
