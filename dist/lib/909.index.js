export const id = 909;
export const ids = [909];
export const modules = {

/***/ 6989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   XR: () => (/* binding */ memoryFiles),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   eW: () => (/* binding */ BINARY),
/* harmony export */   h_: () => (/* binding */ startOfText),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   uf: () => (/* binding */ PEEK_BYTES)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3708);


const PEEK_BYTES = 512 * 1024;
/** A store as the policy lets it be seen. A file is read when it is first needed, and then stays as it was read. */
function filesIn(store, policy, prefix = '') {
    const paths = store.paths.filter(path => !policy.whyHidden(path));
    const visible = new Set(paths);
    const entries = new Map();
    async function read(wanted) {
        const unread = [...new Set(wanted)].filter(path => !entries.has(path));
        const whyRefused = (path) => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsafePath */ .Kc)(path) ?? policy.whyHidden(path);
        const stored = await store.read(unread.filter(path => !whyRefused(path)));
        for (const path of unread) {
            const entry = stored.get(path);
            const refused = whyRefused(path) ?? ((0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsPrivateKey */ .jc)(textOf(entry) ?? '') ? 'holds a private key' : undefined);
            if (!entries.has(path))
                entries.set(path, refused ? { refused } : entry);
        }
        return new Map(wanted.flatMap(path => (entries.get(path) ? [[path, entries.get(path)]] : [])));
    }
    function peek(path) {
        const entry = entries.get(path);
        return entry ? ('text' in entry ? startOfText(entry.text) : undefined) : store.peek(path);
    }
    let keyMarks;
    async function search(text) {
        // One pass serves every search to find the files that may hold a key. Reading them tells, and then they are not even
        // counted. A hit in a file that is not UTF-8 also says nothing until that is read.
        const [all, marked = []] = await Promise.all([store.find?.([text]), (keyMarks ??= store.find?.(_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .KEY_MARKS */ .HX))]);
        const found = all?.filter(({ path }) => visible.has(path));
        const withHits = new Set(found?.map(({ path }) => path));
        const doubtful = found && [
            ...marked.filter(hit => withHits.has(hit.path)),
            ...found.filter(hit => hit.text.includes('\ufffd')),
        ];
        await read(doubtful?.map(({ path }) => path) ?? paths);
        const unread = (found ?? []).filter(hit => !entries.has(hit.path) && hit.text.includes(text));
        return [
            ...[...entries].flatMap(([path, entry]) => visible.has(path) && entry && 'text' in entry ? hitsIn(path, entry, text) : []),
            ...unread.filter(({ path, line }, at) => line !== unread[at - 1]?.line || path !== unread[at - 1]?.path),
        ];
    }
    const searches = new Map();
    const files = {
        ...{ prefix, policy, read, peek },
        search: text => searches.get(text) ?? searches.set(text, search(text)).get(text),
        changes: [],
        paths: async () => paths,
        with: changes => edited(files, changes),
    };
    return files;
}
/** Files that are not on disk, by their paths. */
function memoryFiles(files, policy) {
    const texts = new Map(Object.entries(files));
    const store = {
        paths: [...texts.keys()].filter(path => !(0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsPrivateKey */ .jc)(texts.get(path))).sort(),
        read: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__.memorySource)(files).read,
        peek: path => startOfText(texts.get(path) ?? ''),
    };
    return filesIn(store, policy);
}
function edited(base, changes) {
    if (changes.length === 0)
        return base;
    const changed = new Map(changes.map(file => [file.path, file.after]));
    return {
        ...base,
        changes,
        async paths() {
            const untouched = (await base.paths()).filter(path => !changed.has(path));
            return [...untouched, ...[...changed.keys()].filter(path => changed.get(path))].sort();
        },
        async read(paths) {
            const entries = await base.read(paths.filter(path => !changed.has(path)));
            for (const path of paths) {
                const file = changed.get(path);
                if (file)
                    entries.set(path, isBinary(file) ? { refused: BINARY } : file);
            }
            return entries;
        },
        peek: path => (changed.has(path) ? startOfText(changed.get(path)?.text ?? '') : base.peek(path)),
        search: async (text) => [
            ...(await base.search(text)).filter(({ path }) => !changed.has(path)),
            ...[...changed].flatMap(([path, after]) => (base.policy.whyHidden(path) ? [] : hitsIn(path, after, text))),
        ],
        with: more => edited(base, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .compose */ .Zz)(changes, more)),
    };
}
const BINARY = 'is a binary file';
/** What a command wrote can be binary. It is then carried as Latin-1, and no text holds a NUL. */
function isBinary(file) {
    return file?.text.includes('\0') ?? false;
}
function hitsIn(path, file, text) {
    if (!file?.text.includes(text))
        return [];
    const hits = [];
    for (const [at, line] of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(file).entries())
        if (line.includes(text))
            hits.push({ path, line: at + 1 });
    return hits;
}
function textOf(entry) {
    return entry && 'text' in entry ? entry.text : undefined;
}
function startOfText(text) {
    return { bytes: Buffer.from(text.slice(0, PEEK_BYTES)), size: Buffer.byteLength(text) };
}


/***/ }),

/***/ 8909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyMasked: () => (/* binding */ applyMasked),
/* harmony export */   guardFiles: () => (/* binding */ guardFiles),
/* harmony export */   guardOf: () => (/* binding */ guardOf)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6989);
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(208);



function guardFiles(files, guard) {
    return { ...files, guard, with: changes => guardFiles(files.with(changes), guard) };
}
function guardOf(files) {
    return 'guard' in files ? files.guard : undefined;
}
/**
 * Applies an edit with each secret back in the place of its mask. The edit is refused if it would move a secret into a
 * file that did not hold it, or write a mask. Without the run's guard, only tokens of a known format are put back.
 */
async function applyMasked(guard = new _guard_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM(), reply, source, { reconcile, ...options } = {}) {
    /** Each mask that the model wrote, with its secret if it has one. */
    const quoted = new Map();
    const texts = new Map();
    const unmask = (text) => text.replace(_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v5, mask => {
        const secret = guard.original(mask);
        const isHeld = secret !== undefined && [...texts.values()].some(file => file.includes(secret));
        quoted.set(mask, isHeld ? secret : undefined);
        return isHeld ? secret : mask;
    });
    const recording = {
        paths: () => source.paths(),
        async read(paths) {
            const entries = await source.read(paths);
            for (const [path, entry] of entries)
                texts.set(path, (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(entry) ?? '');
            return entries;
        },
    };
    if (reply.search(_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v5) >= 0) {
        // The prompt may have come from another process. Masking the edit's files again tells what its masks stand for.
        await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .applyReply */ .Hj)(reply, recording, options);
        for (const text of texts.values())
            guard.mask(text);
    }
    const unmasking = async (request) => {
        const answer = await reconcile({ ...request, check: text => request.check(unmask(text)) });
        return answer && unmask(answer);
    };
    const result = await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .applyReply */ .Hj)(unmask(reply), recording, { ...options, reconcile: reconcile && unmasking });
    if (!result.ok)
        return result;
    const failures = result.changes.flatMap(({ path, before, after, renamedFrom }) => {
        const old = `${renamedFrom ?? (before ? path : '')}\n${texts.get(renamedFrom ?? path) ?? ''}`;
        const gains = (text) => !!text && `${path}\n${after?.text}`.includes(text) && !old.includes(text);
        const [mask] = [...quoted].find(([mask, secret]) => gains(mask) || gains(secret)) ?? [];
        const reason = `would gain ${mask}, which is a mask for text that this file does not hold. Write the edit without it`;
        return mask ? [{ path, reason }] : [];
    });
    return failures.length > 0 ? { ok: false, failures } : result;
}


/***/ })

};
