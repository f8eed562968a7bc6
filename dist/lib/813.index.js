export const id = 813;
export const ids = [813];
export const modules = {

/***/ 3263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ objectId),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema),
/* harmony export */   fN: () => (/* binding */ score),
/* harmony export */   ht: () => (/* binding */ usageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2311);

const objectId = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'must be a git object id');
const score = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(10).nullable();
const editHash = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\w-]{1,64}$/);
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().min(0);
/** A name from a list that later releases may extend, and that is only ever displayed. */
function label() {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY(value => typeof value === 'string' && /^[a-z][a-z-]{0,39}$/.test(value));
}
const commandResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    command: text,
    exitCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().nullable(),
    timedOut: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    output: text,
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const validation = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    tree: objectId,
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passed', 'failed', 'altered', 'not-validated']),
    commands: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(commandResult),
    altered: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    unshipped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
    stale: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
});
const change = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: text,
    summary: text,
    category: text,
    why: text,
    placements: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: text, hunk: count, step: label(), line: count })),
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: label(), path: text, detail: text })),
    verdicts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: text, path: text, line: count, decision: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['apply', 'ignore', 'rework']), reason: text })),
    reworks: count,
    repairs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    origin: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['prepare', 'regenerate', 'old-failure']).optional(),
    paths: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    unread: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
    proof: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['proven', 'unproven']),
        tests: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
        failure: commandResult.optional(),
        lacks: text.optional(),
    })
        .optional(),
    diff: text,
    added: count,
    removed: count,
    edits: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(editHash),
    score,
    scoreReason: text.nullable(),
});
const repeats = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ failed: count, runs: count }).optional();
const counted = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ found: count, left: count });
const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['changed', 'no-change', 'skipped', 'rejected', 'validation-failed']),
    reason: text,
    rounds: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        parentTree: objectId,
        tree: objectId,
        model: text,
        changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change).min(1),
        generated: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change).optional(),
        score,
        validation,
        failedValidations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(validation),
        flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ command: text, before: repeats, after: repeats }).optional(),
    })),
    dropped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change.extend({ stage: label(), reason: text })),
    failedValidation: validation.optional(),
    baseValidation: validation.optional(),
    backlog: counted.extend({ rules: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(counted.extend({ rule: text })).optional() }).optional(),
});
const spend = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    calls: count,
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    cachedTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    cost: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).nullable(),
    estimated: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total: spend, steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(label(), spend) });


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

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


/** A zero-width space. GitHub finds mentions and references after decoding entities, so escaping cannot stop them. */
const BREAK = '\u200b';
/** Control characters, halves of a character, and marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
/** Each matches the start of something that a forge acts on, up to the point where a break disarms it. */
const TRIGGERS = anyOf(/@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
/(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
/:(?=\/\/)|www(?=\.)/, // an address
/!(?=\[)|\](?=\()/);
const COMMENT = /<(?=!--)/g;
const LAYOUT_TAG = /<(?=!--|\/?(?:details|summary|img|script)\b)/gi;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s+(?:[\w./-]{0,140}#\d|GH-\d|https?:))/gi;
/** A squash merge turns a title and a description into a commit message, so no text may hold these. */
const SKIP_CI = /\[\s*((?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*\]/gi;
const TRAILER = /(?:\w-(?:by|checks|id|as|of)|\breflectdiff[\w-]{0,40}|\bBREAKING[ -]CHANGE)(?=\s?:)/gi;
/** Characters are left alone where Markdown gives them no meaning, as in `snake_case` and `a * b`. */
const MARKUP = /[<>`|~]|&(?=[#\w])|\\(?![a-z\d ])|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_START = /^(?=[#+=:[-]|\d+[.)](?: |$))/;
/** Entities, since a backslash escapes nothing inside `<summary>`. */
const ENTITIES = {
    '<': '&lt;',
    '>': '&gt;',
    '&': '&amp;',
    '`': '&grave;',
    '|': '&vert;',
    '~': '&#x7e;',
    '\\': '&bsol;',
    '*': '&ast;',
    _: '&lowbar;',
};
/** One line that is safe in Markdown, in a table cell and in `<summary>`. Only its code spans keep their meaning. */
function inline(text) {
    const escaped = disarm(text)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? `<code>${escapeMarkup(part)}</code>` : escapeMarkup(part)))
        .join('')
        .replace(BLOCK_START, BREAK);
    // Two dollar signs would start a formula.
    return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '<span>$</span>');
}
/** Like `inline`, but lines and paragraphs stay apart. */
function paragraph(text) {
    const lines = text.split(/\r\n?|\n/).map(inline);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
/** A path, a command or a name, as code on one line. */
function code(text) {
    const line = disarm(text);
    return /^[^`<|]+$/.test(line) ? `\`${line}\`` : `<code>${escapeMarkup(line)}</code>`;
}
/**
 * A code block that its text cannot end. Comment openers, closing keywords and `[skip ci]` are broken even here, because
 * markers and squashed commit messages are read from the raw text. Where bytes matter, check that the result includes
 * the text.
 */
function fenced(text, language = '') {
    const body = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r+\n?/g, '\n')
        .replace(UNPRINTABLE, '\ufffd')
        .replace(COMMENT, `$&${BREAK}`)
        .replace(CLOSING_KEYWORD, `$&${BREAK}`)
        .replace(SKIP_CI, `[${BREAK}$1]`)
        .replace(/\n$/, '');
    const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language.replace(/[^\w+-]/g, '')}\n${body}\n${fence}`;
}
/** One line for a title, a status or a commit message, where Markdown means nothing but references and trailers do. */
function plain(text) {
    return disarm(text).replace(LAYOUT_TAG, `$&${BREAK}`);
}
/** A folded section. Both arguments are already safe. */
function details(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function disarm(text) {
    const printable = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '');
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(printable).replace(SKIP_CI, '($1)').replace(TRIGGERS, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`);
}
function escapeMarkup(text) {
    return text.replace(MARKUP, character => ENTITIES[character] ?? character);
}
function anyOf(...patterns) {
    return new RegExp(patterns.map(pattern => pattern.source).join('|'), 'gi');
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
const NOT_CLOSED = 'The change has no diff that ends in </diff>, and no script that ends in </script>, so it may be incomplete. Answer again, closing every tag.';
/** Reads a reply, and hands a look-up in it to `lookUp`. */
function changesOrLookUp(reply, lookUp) {
    const parsed = parseChangeReply(reply);
    if ('problem' in parsed)
        return parsed;
    return parsed.value.kind === 'look-up' ? lookUp(parsed.value) : { value: parsed.value };
}
function parseChangeReply({ text: raw, cutOff }) {
    const { text, more } = splitOffMore(raw.replaceAll('\r\n', '\n'));
    const lookUp = lookUpIn(text);
    // A command may hold anything, a diff included, so what comes first decides.
    const opensWithRun = /^[ \t]*<(run>|change[\s>])|^(?:--- |diff --git|<{5})/im.exec(text)?.[1]?.toLowerCase() === 'run>';
    const blocks = blocksIn(opensWithRun ? text.replace(RUN, '') : text);
    if (blocks.length > 0) {
        const last = blocks.at(-1);
        // A cut-off change may have had more diffs to come, so only its closing tag proves it whole.
        const unfinished = last && (last.broken || (cutOff && !last.closed)) ? last : undefined;
        const changes = blocks.filter(block => block !== unfinished).map(toChange);
        if (changes.length === 0)
            return { problem: cutOff ? CUT_OFF : NOT_CLOSED };
        if (changes.some(change => change.script || (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(change.edit))) {
            return { value: { kind: 'changes', changes, unfinished: unfinished && toChange(unfinished), more } };
        }
        return { problem: 'No <change> holds a diff. Put one, with its --- and +++ lines, between <diff> and </diff>.' };
    }
    if (opensWithRun && !lookUp)
        return { problem: 'The <run> has no end. Answer again, closing it with </run>.' };
    if ((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(text) && !opensWithRun) {
        const token = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .doubtfulToken */ .t2)(text);
        if (token)
            return { problem: `The diff ends in ${token}. Answer again, with the diff between <diff> and </diff>.` };
        return cutOff
            ? { problem: CUT_OFF }
            : { value: { kind: 'changes', changes: [toChange({ fields: {}, diffs: [text] })], more } };
    }
    if (lookUp)
        return { value: { kind: 'look-up', ...lookUp } };
    for (const kind of ['give-up', 'no-change']) {
        const reason = contentsOf(kind, text)[0]?.content;
        if (reason !== undefined || new RegExp(`<${kind}\\s*/>`, 'i').test(text))
            return { value: { kind, reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(reason?.trim() ?? '', 4000) } };
    }
    return { problem: cutOff ? CUT_OFF : 'The reply holds no <change> with a diff, no <no-change> and no <give-up>.' };
}
const RUN = /<run>([^]*?)(?:<\/run>|$)/gi;
function lookUpIn(text) {
    const run = [...text.matchAll(RUN)].flatMap(([whole, command]) => (/<\/run>$/i.test(whole) && bareScript(command)) || []);
    const rest = text.replace(/<run>(?:(?!<run>)[^])*?<\/run>/gi, '');
    const search = contentsOf('search', rest).flatMap(({ attributes, content }) => {
        const glob = /\bin\s*=\s*(["']?)(.+?)\1\s*$/.exec(attributes)?.[2];
        return linesOf(content).map(line => ({ text: line.trim().replace(/^`([^`]+)`$/, '$1'), in: glob }));
    });
    const files = contentsOf('need-files', rest).flatMap(({ content }) => linesOf(content).map(barePath).filter(Boolean));
    return search.length + files.length + run.length > 0 ? { search, files, run } : undefined;
}
/** Without the fence or the CDATA section that a model may put around it. */
function bareScript(text) {
    return text
        .trim()
        .replace(/^```\w*\n([^]*)\n```$|^<!\[CDATA\[([^]*)\]\]>$/, '$1$2')
        .replaceAll('\0', '')
        .trim();
}
/** `<more>` counts only after the last diff, and where a line of a diff could not start. The reply may end within the tag. */
function splitOffMore(text) {
    // In a bare diff, `</diff>` is a line of some file.
    const tagsEnd = blocksIn(text).length > 0 ? Math.max(text.lastIndexOf('</diff>'), text.lastIndexOf('</script>')) : 0;
    const diffsEnd = Math.max(tagsEnd, text.lastIndexOf('>>>>> REPLACE'), 0);
    const tag = (diffsEnd > 0 ? /<more\s*\/?>|<m(?:o(?:re?)?)?$/i : /^<more\s*\/?>/im).exec(text.slice(diffsEnd));
    return tag ? { text: text.slice(0, diffsEnd + tag.index), more: true } : { text };
}
/** What stands between each opening tag of this name and its closing tag. */
function contentsOf(name, text) {
    const closed = text.split(new RegExp(`</${name}>`, 'i')).slice(0, -1);
    return closed.flatMap(part => {
        const [attributes, content] = part
            .split(new RegExp(`<${name}((?: [^<>\\n]*)?)>`, 'i'))
            .slice(1)
            .slice(-2);
        return content === undefined ? [] : { attributes: attributes, content };
    });
}
function linesOf(content) {
    return content.split('\n').filter(line => line.trim());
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
        ...(fields.script?.trim() && { script: bareScript(fields.script) }),
        ...(fields.repeat?.trim() && { repeat: bareScript(fields.repeat) }),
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
        const isEdit = name === 'diff' || name === 'script';
        if (slash || (!isEdit && (lastClosed.get(written) ?? -1) < match.index))
            continue;
        const end = name === 'diff'
            ? endOfDiff(text, match.index, next.lastIndex)
            : name === 'script'
                ? endOfScript(text, next.lastIndex)
                : endOfField(text, written, next.lastIndex);
        if (name === 'diff')
            block.diffs.push(text.slice(next.lastIndex, end));
        else if (name === 'script')
            block.fields.script = joinScripts([block.fields.script, text.slice(next.lastIndex, end)]) ?? '';
        else if (end !== undefined)
            block.fields[name] = text.slice(next.lastIndex, end);
        if (end !== undefined)
            next.lastIndex = end;
        else if (isEdit) {
            block.broken = true;
            return text.length;
        }
    }
    block.broken = block.diffs.length === 0 && !block.fields.script;
    return text.length;
}
/** A script that edits HTML has closing tags of its own, so its end is the one that another of our tags follows. */
function endOfScript(text, from) {
    const end = text.slice(from).search(/<\/script>\s*(?:<\/?(?:change|diff|summary|category|why|repeat|depends-on)>|$)/i);
    return end < 0 ? undefined : from + end;
}
function joinScripts(scripts) {
    return scripts.filter(Boolean).join('\n') || undefined;
}
/** One change that does all that these do, described as the first is. */
function asOne(changes) {
    const script = joinScripts(changes.map(change => change.script));
    return { ...changes[0], edit: changes.map(change => change.edit).join('\n'), ...(script && { script }) };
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
    if (reply.kind !== 'changes' || reply.unfinished)
        return undefined;
    return asOne(reply.changes);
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
    return { ...reply, changes: [...before.with(-1, asOne([last, first])), ...renumbered] };
}


/***/ })

};
