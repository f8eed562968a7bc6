export const id = 532;
export const ids = [532];
export const modules = {

/***/ 2327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   ll: () => (/* binding */ isOnGitHub),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   q3: () => (/* binding */ httpUrl)
/* harmony export */ });
function apiUrlOf(env) {
    return (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');
}
function isLoopback(hostname) {
    return /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
}
function httpUrl(text) {
    return text && /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
/** Whether a URL is on the GitHub that the token is meant for. The token goes nowhere else. */
function isOnGitHub({ hostname }, env) {
    const api = httpUrl(apiUrlOf(env))?.hostname;
    return [api, api?.replace(/^api\./, ''), httpUrl(env.GITHUB_SERVER_URL)?.hostname].some(known => known !== undefined && (known === hostname || (isLoopback(known) && isLoopback(hostname))));
}
/** The page of the workflow run that we are in, if any. */
function runUrlOf({ GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run, }) {
    return server && name && run ? `${server}/${name}/actions/runs/${run}` : undefined;
}


/***/ }),

/***/ 8902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   P9: () => (/* binding */ retryAfter),
/* harmony export */   dX: () => (/* binding */ LONGEST_WAIT)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** A service that asks for a longer wait than this, in milliseconds, is given up on. */
const LONGEST_WAIT = 5 * 60_000;
/**
 * Repeats work that throws. `waitAfter` gets each error and the number of the attempt, from 1. It gives the
 * milliseconds to wait before the next attempt, or nothing to let the error through.
 */
async function retry(work, waitAfter, signal) {
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            const wait = waitAfter(error, attempt);
            if (wait === undefined)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
        }
    }
}
/** The milliseconds that a `Retry-After` header asks for, in seconds or as a date. */
function retryAfter(header) {
    const text = header?.trim() ?? '';
    const wait = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}


/***/ }),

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

/***/ 973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matchGlobs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Tests paths, given from the repository's root, against globs written from the working directory or from the root.
 * A glob that names a folder covers what is in it, and `!glob` takes paths out again.
 * `wide` is for lists that forbid: letter case is ignored, and a glob without a slash holds at any depth.
 */
function matchGlobs(globs, prefix, { wide = false } = {}) {
    const isNegated = (glob) => /^!(?!\()/.test(glob);
    const adding = globs.filter(glob => !isNegated(glob)).map(glob => matchGlob(glob, prefix, wide));
    const removing = globs.filter(isNegated).map(glob => matchGlob(glob.slice(1), prefix, wide));
    const startsFull = !wide && adding.length === 0 && removing.length > 0;
    return path => (startsFull || adding.some(test => test(path))) && !removing.some(test => test(path));
}
function matchGlob(written, prefix, wide) {
    // A backslash is a Windows separator unless it escapes a bracket or the like.
    const slashed = written.replace(/\\(?![[\](){}!?])/g, '/').replace(/(.)\/+$/, '$1');
    const glob = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(slashed.replace(/^\/+/, ''));
    if (glob === '.')
        return () => true;
    const fold = (text) => (wide ? text.normalize('NFC').toLowerCase() : text);
    const local = wide && !slashed.includes('/') ? `**/${glob}` : glob;
    const fromRoot = glob.startsWith('../') ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, glob) : glob;
    const inside = covering(fold(local), wide);
    const whole = covering(fold(fromRoot), wide);
    return path => (path.startsWith(prefix) && inside(fold(path.slice(prefix.length)))) ||
        (!slashed.startsWith('./') && whole(fold(path)));
}
function covering(glob, wide) {
    // `src/*` allows only the files in src, but forbids everything below it.
    const globs = !wide && /(^|\/)\*$/.test(glob) ? [glob] : [glob, `${glob}/**`];
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(globs, { dot: true, windows: false, nonegate: true });
    // Real names hold brackets too, as in `app/[id]/page.tsx`.
    return path => path === glob || path.startsWith(`${glob}/`) || matches(path);
}


/***/ }),

/***/ 4192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ IGNORE_FILE_NAMES),
/* harmony export */   h1: () => (/* binding */ matchIgnoreFiles),
/* harmony export */   jJ: () => (/* binding */ ignoreNameOf),
/* harmony export */   uV: () => (/* binding */ ignorePathsAbove),
/* harmony export */   yK: () => (/* binding */ ignoreFileAt)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5734);


const IGNORE_FILE_NAMES = ['.gitignore', '.gptignore'];
/** The rules in a file, if its name is that of an ignore file. */
function ignoreFileAt(path, text) {
    const name = ignoreNameOf(path);
    return name ? [{ folder: folderOf(path), name, text }] : [];
}
function ignoreNameOf(path) {
    return path.endsWith('ignore') ? IGNORE_FILE_NAMES.find(name => `/${path}`.endsWith(`/${name}`)) : undefined;
}
/** Where the rules for a path may be. */
function ignorePathsAbove(path) {
    const folders = ['', ...(0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(path).map(folder => `${folder}/`)];
    return folders.flatMap(folder => IGNORE_FILE_NAMES.map(name => folder + name));
}
/** Reads ignore files of one kind as git does: the deeper file wins, and nothing in an ignored folder comes back. */
function matchIgnoreFiles(files) {
    if (files.length === 0)
        return () => false;
    const linesIn = new Map();
    for (const file of files) {
        const folder = file.folder.replace(/^\.?\/*$|\/+$/, '');
        const lines = file.text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
        linesIn.set(folder, [...(linesIn.get(folder) ?? []), ...lines.filter(line => !/^(?:#|\s*$)/.test(line))]);
    }
    const folders = new Map();
    const rulesIn = (folder) => {
        let rules = folders.get(folder);
        if (rules)
            return rules;
        const above = folder === '' ? { suspects: [], exact: noRules } : rulesIn(folderOf(folder));
        const lines = linesIn.get(folder);
        if (above === 'ignored' || (folder !== '' && ignores(above, folder, '/')))
            rules = 'ignored';
        else
            rules = lines ? extend(above, folder, lines) : above;
        folders.set(folder, rules);
        return rules;
    };
    return path => {
        const rules = rulesIn(folderOf(path));
        return rules === 'ignored' || ignores(rules, path, '');
    };
}
function ignores(rules, path, ending) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    return rules.suspects.some(suspect => suspect.test(name)) && rules.exact().ignores(path + ending);
}
function extend(above, folder, lines) {
    const names = lines.filter(line => !line.startsWith('!')).map(namesMatching);
    let exact;
    return {
        suspects: [...above.suspects, new RegExp(names.join('|'))],
        exact: () => (exact ??= noRules()
            .add(above.exact())
            .add(lines.map(line => fromRoot(folder, line)))),
    };
}
/** A pattern for at least the names that the rule's last part matches. In doubt, that is every name. */
function namesMatching(line) {
    const name = line.trimEnd().replace(/\/+$/, '').split('/').at(-1) ?? '';
    const plain = name.replace(/\[[\w-]+\]|\\[#!]/g, '?');
    if (/\\\/|\[[^\]]*\//.test(line) || /[\\[]|(?:\*.*){4}/.test(plain))
        return '';
    const source = plain
        .replace(/[$()+.^{|}\]]/g, '\\$&')
        .replaceAll('?', '[^]')
        .replace(/\*+/g, '[^]*');
    return `^${source}\\s*$`;
}
function noRules() {
    // Case counts: C projects ignore `*.s` and keep `*.S`.
    return ignore__WEBPACK_IMPORTED_MODULE_0___default()({ ignorecase: false, allowRelativePaths: true });
}
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function fromRoot(folder, line) {
    if (folder === '')
        return line;
    const sign = line.startsWith('!') ? '!' : '';
    const pattern = line.slice(sign.length);
    const anchored = pattern.trimEnd().slice(0, -1).includes('/');
    return `${sign}/${folder.replace(/[\\*[]/g, '\\$&')}/${anchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}


/***/ }),

/***/ 5086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ createPolicy),
/* harmony export */   Ly: () => (/* binding */ isCredentialsFile),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5734);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(973);
/* harmony import */ var _ignore_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4192);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1850);




const anyOf = (...patterns) => new RegExp(`(?:^|/)(?:${patterns.map(pattern => pattern.source).join('|')})$`, 'i');
const CREDENTIALS = anyOf(/\.env(?:[._-][^/]*)?|\.envrc|\.flaskenv|\.dev\.vars(?:\.[^/]*)?|[^/]+\.env/, /[._]netrc|\.npmrc|\.pypirc|\.pgpass|\.my\.cnf|\.htpasswd|\.git-credentials|\.dockercfg|\.s3cfg|\.boto/, /\.vault[-_](?:token|pass(?:word)?)(?:\.txt)?|\.terraformrc|kubeconfig(?:\.ya?ml)?|\.?credentials|\.secrets?/, /id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]+)?/, /[^/]*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|ovpn|kubeconfig|tfvars(?:\.json)?|tfstate(?:\.backup)?)/, /(?:[^/]*[._-])?(?:credentials|secrets?)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|cfg|conf|csv|xml|enc)/, /(?:client[_-]secret|service[_-]?account|[^/]*firebase-adminsdk)[^/]*\.json|^auth\.json|secrets\/[^/.]+(?:\.txt)?/, /\.(?:aws|ssh|gnupg|kube|azure|secrets)\/.+|\.docker\/config\.json|\.m2\/settings\.xml|\.config\/gh\/hosts\.yml/);
const TEMPLATE = /(?:^|[/._-])(?:example|sample|template|tmpl|dist)(?:\.(?:env|json|ya?ml|toml|ini|properties|cfg|conf|tfvars))?$|\.env\.d\.ts$/i;
/** Programs that exist to set secrets, as `.env.local.php` and `.secrets/env.sh` do. */
const SETS_SECRETS = anyOf(/\.env(?:\.\w+)+|\.?(?:env|secrets?|credentials|keys|tokens?)\.\w+/);
/** Only the names that package managers give. A pattern would also take `issue-lock.yml`, which is code. */
const LOCK_FILES = anyOf(/(?:yarn|bun|deno|Cargo|Gemfile|gems|composer|symfony|poetry|uv|pdm|pixi|Pipfile|requirements(?:-dev)?)\.lock/, /(?:Podfile|pubspec|mix|rebar|flake|devenv|devbox|mise|Chart|Gopkg|glide|paket|conan|renv|shard|buf|Berksfile)\.lock/, /(?:MODULE\.bazel|stack\.yaml|[^/]+\.gemfile)\.lock|bun\.lockb|(?:[\w-]+-)?gradle\.lockfile|\.terraform\.lock\.hcl/, /(?:packages?|devcontainer)-lock\.json|packages\.lock\.json|npm-shrinkwrap\.json|(?:pnpm|conda)-lock\.ya?ml/, /go(?:\.work)?\.sum|Package\.resolved|Cartfile\.resolved|pylock(?:\.[^/]+)?\.toml/);
/** Whether files of this name usually hold secrets. Templates do not, nor does code that is named after secrets. */
function isCredentialsFile(path) {
    if (!CREDENTIALS.test(path) || TEMPLATE.test(path))
        return false;
    return !(0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .hasProgramName */ .y)(path) || (SETS_SECRETS.test(path) && !/\.ya?ml$/i.test(path));
}
function isLockFile(path) {
    return LOCK_FILES.test(path) && !(0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .hasProgramName */ .y)(path);
}
function createPolicy(scope) {
    const { prefix, paths, exclude, protectedPaths, ignoreFiles = [], wholeRepository, alsoHidden } = scope;
    const excluded = (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchGlobs */ .j)(exclude, prefix, { wide: true });
    const isProtected = (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchGlobs */ .j)(protectedPaths, prefix, { wide: true });
    const allowed = paths.length === 0 ? () => true : (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchGlobs */ .j)(paths, prefix);
    const ignoring = _ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .IGNORE_FILE_NAMES */ .BM.map(name => ({
        name,
        ignores: (0,_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .matchIgnoreFiles */ .h1)(ignoreFiles.filter(file => (file.name ?? '.gitignore') === name)),
    }));
    function whyHidden(path) {
        if (path === '' || !(wholeRepository || path.startsWith(prefix)))
            return 'is outside the working directory';
        return isCredentialsFile(path) ? 'is a credentials file' : whyExcluded(path);
    }
    function whyExcluded(path) {
        if (excluded(path))
            return 'is left out by "exclude"';
        const ignored = ignoring.find(({ ignores }) => ignores(path));
        return ignored ? `is ignored by ${ignored.name}` : alsoHidden?.(path);
    }
    function whyNotEditable(written) {
        const path = (0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizePath */ .Fd)(written);
        const refused = (0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .unsafePath */ .Kc)(written) ?? whyHidden(path);
        if (refused)
            return refused;
        if (isProtected(path))
            return 'is in "protected-paths"';
        return allowed(path) ? undefined : 'is outside "paths"';
    }
    function isWithheld(path) {
        return (isCredentialsFile(path) ||
            excluded(path) ||
            !!alsoHidden?.(path) ||
            ignoring.some(({ name, ignores }) => name === '.gptignore' && ignores(path)));
    }
    return { whyHidden, whyExcluded, isWithheld, whyNotEditable };
}


/***/ }),

/***/ 7244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ isInstalledFolder)
/* harmony export */ });
/** The names that package managers give. Each must be ignored by git too, since `vendor` can also be the project's own. */
const INSTALLED = /(?:^|\/)(?:node_modules|bower_components|jspm_packages|\.yarn|\.pnpm-store|\.?venv|\.tox|\.nox|\.pixi|site-packages|__pypackages__|\.eggs|[^/]+\.(?:egg|dist)-info|vendor|Pods|Carthage|_?deps|\.dart_tool|\.gradle|\.m2\/repository|\.cargo\/registry|pkg\/mod|\.build\/checkouts|\.terraform\/(?:modules|providers)|vcpkg_installed|renv\/library|elm-stuff)$/;
/**
 * Whether a folder that git ignores holds installed dependencies, whose text is public. `entries` are the names in it,
 * which tell a virtual environment whatever it is called.
 */
function isInstalledFolder(path, entries = []) {
    return INSTALLED.test(path.replace(/\/$/, '')) || entries.includes('pyvenv.cfg') || entries.includes('conda-meta');
}


/***/ }),

/***/ 1850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ extensions),
/* harmony export */   y: () => (/* binding */ hasProgramName)
/* harmony export */ });
const extensions = (names) => new RegExp(`\\.(?:${names.trim().split(/\s+/).join('|')})$`, 'i');
const PROGRAM_NAME = extensions(`
  [cm]?[jt]sx? py[iw]? rb php phtml pl pm lua r go rs java kts? scala groovy gradle swift dart cs fs vb c cc cpp cxx
  h hh hpp m mm s asm zig nim exs? erl hs ml clj el sql sh bash zsh fish ps1 psm1 bat cmd vbs tcl awk mk cmake tf sol
  bicep nix html? vue svelte`);
const BUILD_FILE = /(?:^|\/)(?:(?:GNU)?makefile|dockerfile|containerfile|jenkinsfile|rakefile|gemfile|configure)$/i;
/** YAML that a machine runs: the pipelines of CI services, Ansible's tasks and Helm's templates. */
const RUN_YAML = /(?:^|\/)(?:\.(?:gitlab|circleci|buildkite|woodpecker|semaphore|tekton|github\/actions)\/.+|(?:workflows|(?:\.?azure-|\.)?pipelines|tasks|handlers|playbooks|templates)\/[^/]+|[^/]*(?:pipelines?|gitlab-ci))\.ya?ml$/i;
/** Whether a file at this path is run or compiled. */
function hasProgramName(path) {
    return PROGRAM_NAME.test(path) || BUILD_FILE.test(path) || RUN_YAML.test(path);
}


/***/ }),

/***/ 1323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   GJ: () => (/* binding */ createPeek),
/* harmony export */   OI: () => (/* binding */ isSameContent),
/* harmony export */   Wd: () => (/* binding */ fileAt),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   bt: () => (/* binding */ listFolder),
/* harmony export */   c_: () => (/* binding */ readContent),
/* harmony export */   hB: () => (/* binding */ readEntry),
/* harmony export */   hi: () => (/* binding */ obstacleAbove),
/* harmony export */   m3: () => (/* binding */ copyFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);




/** What is at a path under `root`. Nothing means that a file may be created there. */
function readEntry(root, path) {
    const entry = readContent(root, path);
    return entry && 'text' in entry && (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isBinary */ .Go)(entry) ? { refused: _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .BINARY */ .eW } : entry;
}
/** The same, but a binary file is given too, with one character for each byte. */
function readContent(root, path) {
    try {
        const refused = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unsafePath */ .Kc)(path) ?? obstacleAbove(root, path);
        if (refused)
            return { refused };
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        const stats = statOf(file);
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return { refused: 'is a symbolic link' };
        if (stats.isDirectory())
            return { refused: holdsRepository(file) ? 'is a submodule' : 'is a folder' };
        if (!stats.isFile())
            return { refused: 'is not a regular file' };
        if (stats.size > _patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ)
            return { refused: `is larger than ${_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ / 1024 / 1024} MiB` };
        const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
        const decoded = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)(bytes) ?? { text: bytes.toString('latin1'), encoding: 'latin1' };
        return { ...decoded, executable: (stats.mode & 0o100) !== 0 };
    }
    catch (error) {
        return { refused: `cannot be read (${codeOf(error)})` };
    }
}
/** Why the folders on the way to a path are no place to write in. */
function obstacleAbove(root, path, { intoRepositories = false } = {}) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        const stats = statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return `is behind the symbolic link ${folder}`;
        if (!stats.isDirectory())
            return `is inside ${folder}, which is a file`;
        if (!intoRepositories && holdsRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)))
            return `is inside the submodule ${folder}`;
    }
    return undefined;
}
/** Does not follow a link. Gives nothing for a missing path, even one that could not exist. */
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    }
    catch (error) {
        if (codeOf(error) === 'ENOTDIR' || codeOf(error) === 'ENAMETOOLONG')
            return undefined;
        throw error;
    }
}
/** The file or link at a path, in a submodule too. Nothing behind a link counts. */
function fileAt(root, path) {
    const stats = obstacleAbove(root, path, { intoRepositories: true }) ? undefined : statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined;
}
/** Text that changes whenever the file does. Empty where there is no file. */
function stampOf(stats) {
    return stats ? [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join() : '';
}
/** Copies a file or link of any size from under one folder to under another. Disks that can share its blocks do. */
function copyFile(from, to, path) {
    // The copies are as private as the most private file.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(to, { recursive: true, mode: 0o700 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, path)), { recursive: true });
    const options = { verbatimSymlinks: true, preserveTimestamps: true, mode: node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, path), options);
}
/** Whether two folders hold the same at a path, as git would see it. */
function isSameContent(one, other, path) {
    const [a, b] = [fileAt(one, path), fileAt(other, path)];
    if (!a || !b)
        return a === b;
    if (a.size !== b.size || a.isFile() !== b.isFile() || (a.mode ^ b.mode) & 0o100)
        return false;
    // A file too large to hold in memory is taken to differ, which costs only a copy.
    if (a.size > 2 ** 29)
        return false;
    const read = (root) => a.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), 'buffer');
    return read(one).equals(read(other));
}
/** A system error's name, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}
function holdsRepository(folder) {
    return statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) !== undefined;
}
// A link is not followed, and a named pipe is not waited for. Windows has neither flag.
const FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW ?? 0) | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK ?? 0);
/** Reads the starts of files into one buffer. Synchronous calls cost a fraction of the others over many small files. */
function createPeek(root) {
    const buffer = Buffer.allocUnsafeSlow(_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf);
    return path => {
        let descriptor;
        try {
            descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(`${root}/${path}`, FLAGS);
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf, 0);
            const bytes = buffer.subarray(0, length);
            // Only a byte-order mark of UTF-16 starts with one of the two highest bytes. Other text is searched as it is.
            if (length > 0 && bytes[0] >= 0xfe)
                return (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfText */ .h_)((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)(bytes)?.text ?? '\0');
            return { bytes, size: length < _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf ? length : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor).size };
        }
        catch {
            // Whoever asks for this file by name hears why it cannot be read.
            return undefined;
        }
        finally {
            if (descriptor !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    };
}
/** What is in a folder. One that is missing, or closed to us, has nothing. */
function listFolder(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 9067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ filtersOf),
/* harmony export */   Ww: () => (/* binding */ checkStored),
/* harmony export */   p7: () => (/* binding */ conceals)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6989);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6540);
// Git's attributes can make what it stores differ from what is on disk. What is shown and reviewed must hold for both.





/** git-crypt, transcrypt, git-agecrypt, sops and the like. These are known even while they are locked. */
const ENCRYPTS = /crypt|cipher|secret|vault|sops|strongbox|gpg|openssl/i;
/** Stands in for a file that does not exist yet. */
const SAMPLE = 'plain words\n';
/** The filter that git's attributes give each path that has one. The paths need not exist. */
async function filtersOf(git, paths, flags = []) {
    if (paths.length === 0)
        return new Map();
    const input = paths.map(path => `${path}\0`).join('');
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNul */ .K5)(await git(['check-attr', ...flags, '-z', '--stdin', 'filter'], { input }));
    const filters = paths.map((path, index) => [path, fields[3 * index + 2] ?? '']);
    return new Map(filters.filter(([, name]) => !/^(unspecified|unset|set)$/.test(name)));
}
/** Whether a filter keeps some of a file's text out of the repository, by encrypting it or by taking it out. */
async function conceals(git, filter, path, text = SAMPLE) {
    if (ENCRYPTS.test(filter))
        return true;
    try {
        const id = await git.text(['hash-object', '-w', '--stdin', `--path=${path}`], { input: text });
        const stored = wordsOf(await git.text(['cat-file', 'blob', id.trim()]));
        return [...wordsOf(text)].some(word => !stored.has(word));
    }
    catch (error) {
        if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi)
            return true;
        throw error;
    }
}
function wordsOf(text) {
    return new Set(withoutKeywords(text).toLowerCase().match(/\w+/g));
}
/** Git fills in keywords such as `$Id$` on checkout, and empties them again when it stores a file. */
function withoutKeywords(text) {
    return text.replace(/\$(\w{1,20}):[^$\n]{0,200}\$/g, '$$$1$$');
}
/** Throws unless the tree holds every added line as it was written. Under `working-tree-encoding` it may not. */
async function checkStored(git, tree, files) {
    const linesOf = (text = '') => withoutKeywords(text.replace(/^\ufeff/, '')).split(/\r*\n/);
    const blobs = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .readFilesIn */ .XA)(git, tree, files.map(({ path }) => path));
    for (const { path, before, after } of files) {
        const blob = blobs.get(path);
        if (!blob || (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isBinary */ .Go)(after))
            continue;
        const known = new Set([...linesOf(before?.text), ...linesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(blob)?.text ?? blob.toString())]);
        if (linesOf(after?.text).every(line => known.has(line)))
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`git would store other text in ${path} than was written, because of its working-tree-encoding in .gitattributes. Make that edit by hand, and add the file to \`protected-paths\`.`);
    }
}


/***/ }),

/***/ 8800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: () => (/* binding */ splitNul),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   W1: () => (/* binding */ configOf),
/* harmony export */   Xi: () => (/* binding */ GitFailure),
/* harmony export */   lD: () => (/* binding */ createGit),
/* harmony export */   ps: () => (/* binding */ LINK),
/* harmony export */   xU: () => (/* binding */ gitOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4724);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);






/** The modes that git gives a symbolic link and a submodule. */
const LINK = '120000';
const SUBMODULE = '160000';
class GitFailure extends _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC {
    exitCode;
    stderr;
    stdout;
    constructor(command, exitCode, stderr, stdout) {
        super(`git ${command} failed: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(stderr) || `exit code ${exitCode}`, 1000)}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
        this.stdout = stdout;
    }
}
/** What a surrounding git, such as one running a hook, sets to point at its own repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|OBJECT_DIRECTORY|CONFIG|CONFIG_PARAMETERS)$/;
const OUTPUT_VARIABLE = /^GIT_(\w+_PATHSPECS|EXTERNAL_DIFF|DIFF_OPTS|TRACE\w*|CURL_VERBOSE|REDIRECT_\w+)$/;
const FIXED_VARIABLES = {
    GIT_ASKPASS: '',
    GIT_TERMINAL_PROMPT: '0',
    GCM_INTERACTIVE: 'never',
    GIT_LITERAL_PATHSPECS: '1',
    // Otherwise `git status` rewrites the user's index.
    GIT_OPTIONAL_LOCKS: '0',
    // Some failures are told apart by their English message.
    LANGUAGE: 'C',
};
/** Every event of `git help hooks` that a command on the client's side can fire. */
const HOOK_EVENTS = `applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit prepare-commit-msg commit-msg
  post-commit pre-rebase post-checkout post-merge pre-push reference-transaction pre-auto-gc post-rewrite post-index-change`;
const FIRES_HOOKS = /^(?:add|apply|branch|checkout.*|commit|fetch|push|read-tree|reset|restore|submodule|update-\w+|worktree|write-tree)$/;
const FIXED_CONFIG = Object.entries({
    'core.hooksPath': '/dev/null',
    // `hooksPath` does not reach a hook that is set with `hook.NAME.command`. Submodules inherit these settings too.
    ...Object.fromEntries(HOOK_EVENTS.split(/\s+/).map(event => [`hook.${event}.enabled`, 'false'])),
    'core.fsmonitor': 'false',
    'color.ui': 'false',
    'gc.auto': '0',
    'maintenance.auto': 'false',
});
function createGit(directory, env, cancel) {
    const trust = trustInWorkspace(directory, env);
    const safeEnv = { ...env, ...(env.PATH && { PATH: withoutWritableFolders(env.PATH, directory) }) };
    let hooksOff;
    /** Git 2.54 has hooks in its configuration, but can turn them off only by name. */
    async function namedHooksOff() {
        const query = ['config', '-z', '--name-only', '--get-regexp', String.raw `^hook\..+\.command$`];
        const keys = splitNul((await bytes(query, { allowExit: [1, 128], outlastsCancel: true })).toString());
        return keys.map(key => [key.replace(/command$/, 'enabled'), 'false']);
    }
    const bytes = async (args, options = {}) => {
        const signal = options.outlastsCancel ? undefined : cancel;
        signal?.throwIfAborted();
        const hooks = FIRES_HOOKS.test(args[0] ?? '') ? (hooksOff ??= await namedHooksOff()) : [];
        const variables = gitEnvironment(safeEnv, { ...options, config: [...trust, ...hooks, ...configOf(options)] });
        const { exitCode, stdout, stderr } = await execute(directory, args, variables, options.input ?? '', signal);
        signal?.throwIfAborted();
        if (exitCode === 0 || options.allowExit?.includes(exitCode))
            return stdout;
        if (/spawn git ENOENT/.test(stderr))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC('git was not found. Install it, and put it on the PATH.');
        throw new GitFailure(args[0] ?? '', exitCode, stderr, stdout.toString());
    };
    return gitOver(bytes);
}
/**
 * In a container job another user owns the workspace, and git refuses such a repository. This trusts the one that holds
 * the directory, if it is in the workspace. Anywhere else git's check stands, since a repository's settings can run code.
 */
function trustInWorkspace(directory, { GITHUB_WORKSPACE: workspace }) {
    if (!workspace || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(workspace) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory))
        return [];
    const inside = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep;
    for (let folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(directory); (folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep).startsWith(inside); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
            return [['safe.directory', folder.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/')]];
    }
    return [];
}
/** Git runs outside the sandbox, so neither it nor a helper of its may be found where a confined command can write. */
function withoutWritableFolders(path, directory) {
    let top = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory);
    // A submodule's `.git` is a file, so this goes on up to its superproject.
    for (let folder = top; (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) !== folder; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        const marker = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git'), { throwIfNoEntry: false });
        if (marker)
            top = folder;
        if (marker?.isDirectory())
            break;
    }
    const real = (folder) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder) : folder);
    const isSafe = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(folder) &&
        !folder.includes('node_modules') &&
        ![folder, real(folder)].some(one => (one + node_path__WEBPACK_IMPORTED_MODULE_1__.sep).startsWith(real(top) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep));
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(isSafe).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
}
function gitOver(bytes) {
    return { bytes, text: async (args, options) => (await bytes(args, options)).toString() };
}
function configOf({ config = {} }) {
    return Array.isArray(config) ? config : Object.entries(config);
}
/** The fields of a listing made with `-z`. */
function splitNul(output) {
    return output.split('\0').slice(0, -1);
}
function gitEnvironment(env, options) {
    const variables = {};
    for (const [name, value] of Object.entries(env)) {
        if (value !== undefined && !REPOSITORY_VARIABLE.test(name) && !OUTPUT_VARIABLE.test(name))
            variables[name] = value;
    }
    let count = Number(variables.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...FIXED_CONFIG, ...configOf(options)]) {
        variables[`GIT_CONFIG_KEY_${count}`] = key;
        variables[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...variables, ...FIXED_VARIABLES, ...options.env, GIT_CONFIG_COUNT: String(count) };
}
async function execute(directory, args, variables, input, signal) {
    let result;
    // A signal of its own, so that many commands at once do not pile listeners on the run's.
    const abort = AbortSignal.any(signal ? [signal] : []);
    try {
        await (0,simple_git__WEBPACK_IMPORTED_MODULE_3__/* .simpleGit */ .Lp)({
            baseDir: directory,
            abort,
            // The environment and the configuration come from the user and from us, never from a repository or a model.
            allowEnvironment: Object.keys(variables),
            allowConfig: ['*'],
            unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
            // The default stops reading 50 ms after the exit, which can cut a long output short on a busy machine.
            completion: { onClose: true, onExit: false },
            input: () => Buffer.from(input),
            errors(_, { exitCode, stdOut, stdErr }) {
                result = { exitCode: exitCode ?? -1, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString() };
                // Emptied so that simple-git does not also turn a large output into a string.
                stdOut.length = 0;
                return undefined;
            },
        })
            .env(variables)
            .outputHandler((_, stdout, stderr) => {
            // simple-git sleeps 50 ms after a command that printed nothing. An empty chunk counts as output.
            stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
            // A cancelled git can leave a helper, waiting on a server, that holds these open.
            for (const stream of [stdout, stderr])
                (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(abort, stream).on('error', () => { });
        })
            .raw([...args]);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`git ${args[0]} could not be run in ${directory}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
    return result;
}


/***/ }),

/***/ 6540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ whyNotAFile),
/* harmony export */   E$: () => (/* binding */ listCommit),
/* harmony export */   SC: () => (/* binding */ listWorktree),
/* harmony export */   Tl: () => (/* binding */ ignoreFilesIn),
/* harmony export */   XA: () => (/* binding */ readFilesIn),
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
/** Git reads a folder again for each path that it is asked for, so beyond this many it is quicker to list the tree. */
const MANY_PATHS = 200;
/** The content of each of these paths that a tree or a commit has. */
async function readFilesIn(git, tree, paths) {
    const listed = paths.length > MANY_PATHS ? await listCommit(git, tree) : undefined;
    const nameOf = (path) => listed?.get(path)?.id ?? `${tree}:${path}`;
    const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .readBlobs */ .b4)(git, paths.filter(path => listed?.has(path) ?? true).map(nameOf));
    return new Map(paths.flatMap(path => (blobs.has(nameOf(path)) ? [[path, blobs.get(nameOf(path))]] : [])));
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

/***/ 8960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   bF: () => (/* binding */ changedEntries),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
// Reads git's objects directly. The working tree, its attributes and its filters have no say in what these return.

/**
 * Reads many blobs with one process. A missing one is left out. An id may be any name of one, and a name such as
 * `HEAD:path` follows symbolic links within that commit.
 */
async function readBlobs(git, ids) {
    const blobs = new Map();
    const wanted = [...new Set(ids)].filter(id => !id.includes('\n'));
    if (wanted.length === 0)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch', '--follow-symlinks'], { input: `${wanted.join('\n')}\n` });
    let offset = 0;
    for (const id of wanted) {
        const start = output.indexOf('\n', offset) + 1;
        const [, type, size] = /^(?:[0-9a-f]+ )?(\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
        if (type === 'blob')
            blobs.set(id, output.subarray(start, start + Number(size)));
        offset = type ? start + Number(size) + 1 : start;
    }
    return blobs;
}
async function changedEntries(git, from, to, { renames = false } = {}) {
    const options = ['-r', '-z', '--raw', '--no-abbrev', '--ignore-submodules=none'];
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(await git.text(['diff-tree', ...options, ...(renames ? ['--find-renames', '-l1000'] : ['--no-renames']), from, to]));
    const pairs = [];
    for (let index = 0; index < fields.length;) {
        const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = fields[index++].slice(1).split(' ');
        const oldPath = fields[index++];
        const newPath = status.startsWith('R') ? fields[index++] : oldPath;
        pairs.push({
            old: status === 'A' ? undefined : { path: oldPath, mode: oldMode, id: oldId },
            new: status === 'D' ? undefined : { path: newPath, mode: newMode, id: newId },
        });
    }
    return pairs;
}
async function changedPaths(git, from, to) {
    const options = ['-r', '-z', '--name-only', '--no-renames', '--ignore-submodules=none'];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(await git.text(['diff-tree', ...options, from, to, '--']));
}


/***/ }),

/***/ 7293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i_: () => (/* binding */ fetchChangedFiles),
/* harmony export */   l3: () => (/* binding */ withAccess),
/* harmony export */   te: () => (/* binding */ fetchAllFiles)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1064);


// A partial clone, such as actions/checkout makes for `sparse-checkout`, fetches a file's content when it is first read.
/** Lets the commands that only read objects fetch them with the token. No command that can run a filter gets it. */
function withAccess(repository, access) {
    if (!access.token)
        return repository;
    const { git } = repository;
    let granted;
    const bytes = async (args, options = {}) => {
        const onlyReads = args[0] === 'diff-tree' || (args[0] === 'cat-file' && !args.includes('--filters'));
        if (!onlyReads)
            return git.bytes(args, options);
        granted ??= isPartial(git).then(partial => (partial ? (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .authorization */ .it)(git, access) : []));
        return git.bytes(args, { ...options, config: [...(0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .configOf */ .W1)(options), ...(await granted)] });
    };
    return { ...repository, git: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitOver */ .xU)(bytes) };
}
/** Counting the changed lines has git fetch the files in one request. Reading them would make one for each. */
async function fetchChangedFiles(git, { mergeBase, head }) {
    if (await isPartial(git))
        await git.text(['diff-tree', '-r', '--shortstat', mergeBase, head]);
}
/** Likewise for all the files of a commit, which a search reads. `scope` is `--` and any pathspecs. */
async function fetchAllFiles(git, commit, scope) {
    if (!(await isPartial(git)))
        return;
    const nothing = (await git.text(['hash-object', '-t', 'tree', '--stdin'])).trim();
    await git.text(['diff-tree', '-r', '--shortstat', nothing, commit, ...scope]);
}
async function isPartial(git) {
    return (await git.text(['config', '--bool', 'remote.origin.promisor'], { allowExit: [1] })).trim() === 'true';
}


/***/ }),

/***/ 782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ writeTree),
/* harmony export */   c: () => (/* binding */ PrivateIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



const CONFIG = {
    // A split index would put its shared half in the user's git folder.
    'core.splitIndex': 'false',
    'core.untrackedCache': 'false',
    // This refuses a conversion that git could not undo. The user's own commit is the place for that.
    'core.safecrlf': 'false',
};
/** An index of our own, which exists for one piece of work. */
class PrivateIndex {
    repository;
    scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'reflectdiff-index-'));
    /** An empty folder that goes with the index. */
    folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'files-'));
    file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'index');
    constructor(repository) {
        this.repository = repository;
    }
    git = (args, { env, config, ...options } = {}) => this.repository.git.text(args, {
        ...options,
        env: { ...env, GIT_INDEX_FILE: this.file },
        config: { ...CONFIG, ...config },
    });
    /** Starts from the user's index, whose file times spare git from reading every file. */
    copyUsers() {
        const users = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.repository.gitDir, 'index');
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(users, { throwIfNoEntry: false });
        if (!stats)
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(users, this.file);
        // git reads again any file that is not older than the index. A fresh time would hide an edit made just after it.
        const seconds = Math.floor(stats.mtimeMs / 1000);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(this.file, seconds, seconds);
    }
    /** Runs `git update-index` on these paths, if there are any. */
    async update(flags, paths, options) {
        const input = `${paths.join('\0')}\0`;
        if (paths.length > 0)
            await this.git(['update-index', ...flags, '-z', '--stdin'], { ...options, input });
    }
}
/** Gives the tree of the index that `work` leaves. */
async function writeTree(repository, work) {
    const index = new PrivateIndex(repository);
    try {
        await work(index);
        // Without the flag, a partial clone fetches every file that it lacks.
        return (await index.git(['write-tree', '--missing-ok'])).trim();
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(index.scratch, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 1064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _8: () => (/* binding */ MissingOnOrigin),
/* harmony export */   hh: () => (/* binding */ createRemote),
/* harmony export */   it: () => (/* binding */ authorization)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _http_hosts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2327);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8902);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4198);







/** A ref or a commit that was asked for is not there. */
class MissingOnOrigin extends _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC {
}
const ATTEMPTS = 3;
const MISSING = /couldn't find remote ref|not our ref|unadvertised object/i;
const TRANSIENT = /error: (5\d\d|429|408)|HTTP (5\d\d|429)|hung up|unexpected disconnect|early EOF|connection reset|empty reply|timed? ?out|try again|temporar(y|ily)|service unavailable|bad gateway|internal (server )?error|fatal error in commit_refs|rejected\] \(fail(ure|ed)\)|\.lock'|cannot lock ref|failed to (lock|update ref)|shallow file has changed/i;
const IN_THE_WAY = /exists; cannot create|directory.file conflict|refname conflict/i;
const AGAINST_RULES = /rule violations|protected branch|refusing to allow/i;
const DENIED = /error: 40[13]|authentication failed|could not read (username|password)|unable to get password|permission to .* denied|write access .* not granted/i;
/** The configuration that sends the token to origin, if that is on the same GitHub. */
async function authorization(git, { token, env }, flags = []) {
    const url = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .httpUrl */ .q3)((await git.text(['remote', 'get-url', ...flags, 'origin'])).trim());
    if (!token || !url || !(0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnGitHub */ .ll)(url, env))
        return [];
    const key = `http.${url.origin}${url.pathname}.extraheader`;
    // The empty value drops the header that actions/checkout stored, since GitHub refuses a request with two.
    return [
        [key, ''],
        [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
    ];
}
function createRemote({ git }, access) {
    const configs = new Map();
    async function talk(command, args) {
        const direction = command === 'push' ? '--push' : '';
        if (!configs.has(direction))
            configs.set(direction, authorization(git, access, direction ? [direction] : []));
        const config = [
            ...(await configs.get(direction)),
            ['remote.origin.mirror', 'false'],
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '300'],
        ];
        return (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L5)(() => git.text([command, ...args], { config }), (error, attempt) => {
            const passing = error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi && isTransient(outputOf(error));
            return passing && attempt < ATTEMPTS ? attempt * (100 + Math.random() * 200) : undefined;
        });
    }
    function listing(args) {
        return talk('ls-remote', args).catch((error) => {
            throw explainFailure(error, 'read from origin', 'contents: read');
        });
    }
    async function list(refs) {
        // With --heads the server leaves out tags and pull refs, of which there can be very many.
        const only = refs.every(ref => ref.startsWith('refs/heads/')) ? ['--heads'] : [];
        const lines = await listing([...only, 'origin', ...refs]);
        const pairs = lines.split('\n').map(line => line.split('\t').reverse());
        return new Map(pairs.filter(([ref]) => refs.includes(ref)));
    }
    return {
        list,
        async url() {
            return (await git.text(['config', '--get', 'remote.origin.url'], { allowExit: [1] })).trim() || undefined;
        },
        async defaultBranch() {
            return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await listing(['--symref', 'origin', 'HEAD']))?.[1];
        },
        async branchInTheWay(branch) {
            const ref = `refs/heads/${branch}`;
            const above = branch
                .split('/')
                .map((_, index, parts) => `refs/heads/${parts.slice(0, index).join('/')}`)
                .slice(1);
            const found = (await listing(['--heads', 'origin', ...above, `${ref}/*`])).split(/[\t\n]/);
            return found.find(other => above.includes(other) || other.startsWith(`${ref}/`))?.slice('refs/heads/'.length);
        },
        async fetch(wanted, { depth } = {}) {
            if (wanted.length === 0)
                return [];
            const shallow = depth !== undefined && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isShallow */ .fE)(git));
            // Refs of our own, because FETCH_HEAD is shared with the user and with other runs.
            const folder = `refs/reflectdiff/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
            const refs = wanted.map((_, index) => `${folder}/${index}`);
            try {
                await talk('fetch', [
                    ...['--no-tags', '--no-prune', '--no-recurse-submodules', '--no-write-fetch-head', '--refmap='],
                    ...(shallow ? [`--depth=${depth}`] : []),
                    'origin',
                    ...wanted.map((source, index) => `+${source}:${refs[index]}`),
                ]);
                return (await git.text(['rev-parse', ...refs.map(ref => `${ref}^{commit}`)])).trim().split('\n');
            }
            catch (error) {
                throw explainFailure(error, `fetch ${wanted.join(', ')} from origin`, 'contents: read');
            }
            finally {
                await git.text(['update-ref', '--stdin'], {
                    input: `start\n${refs.map(ref => `delete ${ref}\n`).join('')}commit\n`,
                });
            }
        },
        async tryPush(commit) {
            const flags = ['--dry-run', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
            await talk('push', [...flags, 'origin', `${commit}:refs/heads/reflectdiff/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`]).catch((error) => {
                throw explainFailure(error, 'push to origin', 'contents: write');
            });
        },
        async push(branch, { from, to }) {
            const ref = `refs/heads/${branch}`;
            try {
                await talk('push', [
                    ...['--porcelain', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'],
                    `--force-with-lease=${ref}:${from ?? ''}`,
                    'origin',
                    `${to}:${ref}`,
                ]);
                return true;
            }
            catch (error) {
                // The branch itself says what happened: the answer to a push that worked can get lost.
                const now = await list([ref]).then(heads => heads.get(ref), () => from);
                if (now === from)
                    throw explainFailure(error, `push ${branch} to origin`, 'contents: write');
                return now === to;
            }
        },
    };
}
function isTransient(output) {
    // A branch is named after its goal, which can be about a timeout.
    const words = output.replace(/refs\/[^\s.']+/g, '');
    return TRANSIENT.test(words) && ![MISSING, DENIED, IN_THE_WAY, AGAINST_RULES].some(lasting => lasting.test(words));
}
function outputOf(failure) {
    return `${failure.stderr}\n${failure.stdout}`;
}
function explainFailure(error, action, permissionLine) {
    if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi))
        return error;
    const output = outputOf(error).replace(/(\w:\/\/)[^\s/@]+@/g, '$1');
    let advice = 'Check the remote and the network, and run again.';
    if (/verified signature|signed commit/i.test(output)) {
        advice = 'The branch takes only signed commits: set `sign-commits: true`.';
    }
    else if (DENIED.test(output)) {
        advice = `Add \`${permissionLine}\` to the workflow's \`permissions\`, or give a fresh token with that permission.`;
    }
    else if (IN_THE_WAY.test(output)) {
        advice = 'Git cannot hold both of these branches: set `branch` to another name.';
    }
    else if (/remote rejected/.test(output) && isTransient(output)) {
        advice = 'The server failed each time that it was asked: run again later.';
    }
    else if (/remote rejected/.test(output)) {
        advice = "Check the repository's rules for this branch, or set `branch` to a name that they allow.";
    }
    const Failure = MISSING.test(output) ? MissingOnOrigin : _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC;
    return new Failure(`Could not ${action} (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(output), 500)}). ${advice}`);
}


/***/ }),

/***/ 4198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ listUncommitted),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8800);



async function openRepository(directory, env, signal) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${directory} is not a folder. Check working-directory.`);
    }
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(directory, env, signal);
    const where = ['--show-toplevel', '--show-prefix', '--absolute-git-dir'];
    const [facts, ref] = await Promise.all([
        git.text(['rev-parse', ...where, '--quiet', '--verify', 'HEAD^{commit}'], { allowExit: [1] }),
        git.text(['symbolic-ref', '--quiet', 'HEAD'], { allowExit: [1] }),
    ]).catch((error) => {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailure */ .Xi) || !/not a git repository|in a work tree/.test(error.stderr))
            throw error;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${directory} is not in a git repository's working tree. Run "git init", or in a workflow add actions/checkout first.`);
    });
    const [root = '', prefix = '', gitDir = '', head] = facts.split('\n');
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    const gitIn = (folder) => (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(folder, env, signal);
    return { git: gitIn(root), gitIn, root, prefix, gitDir, head: head || undefined, branch };
}
async function isShallow(git) {
    return (await git.text(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
}
/** The paths that differ from the last commit, among `paths` or anywhere. Ignored files and submodules are left out. */
async function listUncommitted(git, paths = []) {
    const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'];
    const uncommitted = { tracked: [], untracked: [] };
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .splitNul */ .K5)(await git.text(['status', ...options, '--', ...paths]))) {
        uncommitted[line.startsWith('??') ? 'untracked' : 'tracked'].push(line.slice(3));
    }
    return uncommitted;
}


/***/ }),

/***/ 2749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Trees)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1561);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9067);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8960);
/* harmony import */ var _private_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(782);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4198);










const NOT_SPARSE = { 'core.sparseCheckout': 'false', 'index.sparse': 'false' };
// Each option overrides a setting that could make the patch one that `git apply` refuses.
const PATCH_OPTIONS = [
    '--binary',
    '--unified=3',
    '--no-ext-diff',
    '--no-textconv',
    '--ignore-submodules=none',
    '--submodule=short',
    '--src-prefix=a/',
    '--dst-prefix=b/',
];
const PATCH_CONFIG = { 'diff.suppressBlankEmpty': 'false', 'core.quotePath': 'true' };
/** Git trees, built through a private index. The user's index, branches and files are not touched. */
class Trees {
    repository;
    from;
    start;
    constructor(repository, from) {
        this.repository = repository;
        this.from = from;
    }
    /** The tree that the run starts from. */
    base() {
        return (this.start ??= this.from === 'head' ? headTree(this.repository) : workingTree(this.repository));
    }
    /**
     * The tree that results from these changes, with the checkout's line-ending rules and filters applied. It adds the
     * files from a scratch working tree. `git hash-object` would be shorter, but it does not look at the index,
     * so under `autocrlf` it rewrites every line of a file that was committed with CRLF.
     */
    async build(parent, files) {
        if (files.length === 0)
            return parent;
        const unfiltered = [];
        const tree = await (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .W)(this.repository, async (index) => {
            const deleted = files.filter(file => !file.after).map(file => file.path);
            await startFrom(index, parent, files, deleted);
            const moved = files.flatMap(({ path, after }) => after?.submodule ? { path, mode: _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG, id: after.submodule } : []);
            if (moved.length > 0)
                await setEntries(index, moved);
            const written = files.flatMap(({ after, ...file }) => (after && !after.submodule ? [{ ...file, after }] : []));
            for (const { path, after } of written) {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, path)), { recursive: true });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, path), (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFile */ .rN)(after));
            }
            const scratch = {
                env: { GIT_DIR: this.repository.gitDir, GIT_WORK_TREE: index.folder },
                config: { ...NOT_SPARSE, 'core.fileMode': 'false' },
            };
            const filtered = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_5__/* .filtersOf */ .$l)(index.git, written.map(file => file.path), ['--cached']);
            const byFlag = new Map();
            for (const { path, before, after } of written) {
                if (filtered.has(path)) {
                    // A filter's command may be a script in the project, so it runs in the real working tree.
                    const id = await index.git(['hash-object', '-w', '--stdin', `--path=${path}`], { input: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFile */ .rN)(after) });
                    await setEntries(index, [{ path, id: id.trim(), mode: after.executable ? '100755' : '100644' }]);
                    continue;
                }
                unfiltered.push({ path, before, after });
                // A mode that the change does not touch stays as git has it, whatever the file system says.
                const chmod = after.executable ? '--chmod=+x' : '--chmod=-x';
                const flag = after.executable === (before?.executable ?? false) ? '--add' : chmod;
                if (!byFlag.get(flag)?.push(path))
                    byFlag.set(flag, [path]);
            }
            for (const [flag, paths] of byFlag)
                await index.update(['--add', '--replace', flag], paths, scratch);
        });
        await (0,_filters_js__WEBPACK_IMPORTED_MODULE_5__/* .checkStored */ .Ww)(this.repository.git, tree, unfiltered);
        return tree;
    }
    /** The tree that results from storing these exact bytes. Runs no filter. */
    async rebuild(parent, files) {
        return (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .W)(this.repository, async (index) => {
            const deleted = files.filter(file => !file.content).map(file => file.path);
            await startFrom(index, parent, files, deleted);
            const kept = files.filter(file => file.content);
            const copies = kept.map(({ content }, position) => {
                const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, String(position));
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(copy, content ?? '');
                return copy;
            });
            const hashed = await index.git(['hash-object', '-w', '--no-filters', '--stdin-paths'], {
                input: copies.join('\n'),
            });
            const ids = hashed.split('\n');
            const entries = kept.map((file, position) => ({
                ...file,
                id: file.mode === _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG ? Buffer.from(file.content).toString() : (ids[position] ?? ''),
            }));
            await setEntries(index, entries);
        });
    }
    async difference(parent, tree) {
        const entries = (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_7__/* .changedEntries */ .bF)(this.repository.git, parent, tree)).map(entry => {
            const { path, mode } = (entry.new ?? entry.old);
            if (mode === '100644' || mode === '100755')
                return { path, mode, id: entry.new?.id };
            if (entry.old?.mode === _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG && entry.new?.mode === _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG)
                return { path, mode: _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG, id: entry.new.id };
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`${path} is a link, which cannot change, or a submodule that is added or removed.`);
        });
        const ids = entries.flatMap(({ mode, id }) => (id && mode !== _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG ? id : []));
        const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_7__/* .readBlobs */ .b4)(this.repository.git, ids);
        return entries.map(({ path, mode, id }) => {
            const content = id ? (mode === _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG ? Buffer.from(id) : blobs.get(id)) : null;
            if (content === undefined)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`The content of ${path} is missing from the repository. Fetch it again.`);
            return { path, mode, content };
        });
    }
    patch(parent, tree) {
        this.repository.savedTree = tree;
        const args = ['diff-tree', '-r', '--patch', '--find-renames', ...PATCH_OPTIONS, parent, tree];
        return this.repository.git.bytes(args, { config: PATCH_CONFIG });
    }
}
async function headTree({ git, head }) {
    return (await git.text(head ? ['rev-parse', `${head}^{tree}`] : ['mktree'])).trim();
}
async function workingTree(repository) {
    const { root, git } = repository;
    const [{ tracked, untracked }, unwatched] = await Promise.all([(0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .listUncommitted */ .CC)(git), listUnwatched(repository)]);
    if (tracked.length + untracked.length + unwatched.length === 0)
        return headTree(repository);
    const gone = [];
    const present = [];
    for (const path of [...tracked, ...unwatched]) {
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAbove */ .hi)(root, path) || !isFileOrLink((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            gone.push(path);
        else if (isReadable((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            present.push(path);
    }
    // What is left out could not be edited anyway, and would stop git or swell the repository.
    const fresh = untracked.filter(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        return isFileOrLink(file) && isReadable(file) && ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.size ?? 0) <= _patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ;
    });
    return (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .W)(repository, async (index) => {
        index.copyUsers();
        for (const flag of ['--no-skip-worktree', '--no-assume-unchanged'])
            await index.update([flag], unwatched);
        await index.update(['--force-remove'], gone);
        await index.update(['--add', '--remove', '--replace'], [...present, ...fresh]);
    });
}
/** Files on disk that git was told not to look at. Their local lines belong to the base, or they would read as ours. */
async function listUnwatched({ root, git }) {
    const marked = (0,_git_js__WEBPACK_IMPORTED_MODULE_6__/* .splitNul */ .K5)(await git.text(['ls-files', '-z', '-v'])).filter(line => /^[Sa-z]/.test(line));
    return marked.map(line => line.slice(2)).filter(path => isFileOrLink((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
}
function isFileOrLink(file) {
    const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file);
    return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
}
function isReadable(file) {
    try {
        if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.isSymbolicLink())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        return true;
    }
    catch {
        return false;
    }
}
async function setEntries(index, entries) {
    const input = entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join('');
    await index.git(['update-index', '-z', '--index-info'], { input, config: NOT_SPARSE });
}
async function startFrom(index, parent, files, deleted) {
    for (const { path } of files) {
        const why = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unsafePath */ .Kc)(path);
        if (why)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`${JSON.stringify(path)} ${why}, so it cannot be stored.`);
    }
    await index.git(['read-tree', parent], { config: NOT_SPARSE });
    await index.update(['--force-remove'], deleted, { config: NOT_SPARSE });
}


/***/ }),

/***/ 532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ud: () => (/* binding */ guardCheckout),
  fA: () => (/* binding */ openSession),
  R5: () => (/* binding */ readInput),
  cL: () => (/* binding */ repositoryFor),
  aZ: () => (/* binding */ savePatch),
  fQ: () => (/* binding */ withSession)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var core_report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/saved-text.ts
var saved_text = __webpack_require__(9390);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/guard.ts
var policy_guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/repo/trees.ts
var trees = __webpack_require__(2749);
// EXTERNAL MODULE: ./src/settings/parse.ts + 1 modules
var parse = __webpack_require__(3896);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/policy/credentials.ts
var credentials = __webpack_require__(3708);
;// CONCATENATED MODULE: ./src/policy/text-index.ts
/** The shortest text that can be looked up. */
const GRAM = 6;
/** Adds a character to the hash of the `GRAM` characters that end with it. Earlier ones are shifted out. */
function roll(hash, code) {
    return ((hash << 5) ^ code) & 0x3fffffff;
}
/** Finds any number of short texts in a long one, each in about the time that it takes to read it. */
class TextIndex {
    text;
    bits;
    /** For each hash of `GRAM` characters: how often it occurs, and its last place. `earlier` leads on to the others. */
    counts;
    last;
    earlier;
    constructor(text) {
        this.text = text;
        this.bits = Math.min(22, Math.ceil(Math.log2(text.length + 1)) + 3);
        this.counts = new Int32Array(2 ** this.bits);
        this.last = new Int32Array(2 ** this.bits);
        this.earlier = new Int32Array(text.length);
        for (let at = 0; at + GRAM <= text.length; at++) {
            const slot = this.slotAt(text, at);
            this.earlier[at] = this.last[slot];
            this.last[slot] = at;
            this.counts[slot]++;
        }
    }
    /** False if the characters that `roll` gave this hash for are nowhere. */
    mayHold(hash) {
        return this.counts[this.slotOf(hash)] > 0;
    }
    *placesOf(wanted) {
        let [offset, slot] = [0, this.slotAt(wanted, 0)];
        for (let at = 1; at + GRAM <= wanted.length && this.counts[slot] > 1; at++) {
            const other = this.slotAt(wanted, at);
            if (this.counts[other] < this.counts[slot])
                [offset, slot] = [at, other];
        }
        for (let left = this.counts[slot], at = this.last[slot]; left > 0; left--, at = this.earlier[at]) {
            if (at >= offset && this.text.startsWith(wanted, at - offset))
                yield at - offset;
        }
    }
    has(wanted) {
        return !this.placesOf(wanted).next().done;
    }
    slotAt(text, at) {
        let hash = 0;
        for (let next = at; next < at + GRAM; next++)
            hash = roll(hash, text.charCodeAt(next));
        return this.slotOf(hash);
    }
    slotOf(hash) {
        return Math.imul(hash, 0x9e3779b1) >>> (32 - this.bits);
    }
}

;// CONCATENATED MODULE: ./src/policy/hidden-lines.ts
// Finds the lines of hidden files in a command's output, without knowing the tool that quoted them.


/** What tools add, drop or escape when they quote or reformat a line. Texts are compared without it. */
const DRESSING = /\\+u([0-9a-f]{4})|&(lt|gt|amp);|\\+[nrt]|&(?:quot|apos|#x?\w{1,4});|\\+|(?:[^\S\n]|["'`,;])+/gi;
const ENTITIES = { lt: '<', gt: '>', amp: '&' };
/** A line of the output or of a string in it, after any diff sign, line number or `path:line:`. */
const OUTPUT_LINE = /(?<=^|\\n)(?:[^\s:]+:\d+[:-]|[ \t>+-]*\d+[ \t]*[|│:\t+-]|[>+<E-])?((?:(?!\\n).)+)/gm;
/** Text that says nothing of a file: a word or two, a number, or a setting such as `PORT=3000`. */
const ORDINARY = /^\P{L}*$|^\W*(?:[A-Z]?[a-z]{1,13}|[A-Z]{1,8})\W*$|^\W*(?:[\w.-]+\W+)?(?:[Tt]rue|[Ff]alse|null|None|localhost(?::\d+)?|127\.0\.0\.1)\W*$|^\W*\w*(?:port|PORT)\W+\d+\W*$/u;
const NOT_IN_PATH = /[^\p{L}\p{N}_./-]+/u;
/** Such as `not found` or `failed: 1`. Any output may have these, so they count only in a file that is known to be quoted. */
const COMMONPLACE = /^\W*[A-Za-z]{1,12}(?: [A-Za-z]{1,12}|\W+\d)\W*$/;
/** A line that is longer is also found by any piece of this length, since tools cut long lines. */
const PIECE = 48;
/** In a line this long, a tool may have left out the start. */
const VERY_LONG = 160;
/** For each ASCII character, whether the bare form drops it. */
const DROPPED = Uint8Array.from({ length: 128 }, (_, code) => Number(bareOf(String.fromCharCode(code)) === ''));
const [NEWLINE, AMPERSAND, BACKSLASH] = [10, 38, 92];
/** The output with every line of a hidden file masked, unless a visible file has that line too. */
function maskHiddenLines(output, command, checkout) {
    const { index, stretch } = indexOutput(output);
    const isNamedIn = namesIn(`${command} ${output}`);
    const quotes = [];
    const suspects = [];
    const searched = new Map();
    const search = (line) => placesOfLine(line, index)
        .map(([start, end]) => stretch(start, end))
        .filter(quote => standsAlone(quote, output) && !COMMONPLACE.test(output.slice(quote.start, quote.end)));
    for (const file of checkout.hidden()) {
        const [isNamed, lines] = [isNamedIn(file.path), suspectLines(file.bytes, index)];
        if (!isNamed && lines.length === 0)
            continue;
        const found = new Set();
        for (const line of lines) {
            const ofLine = searched.get(line) ?? search(line);
            if (ofLine.length > 0)
                found.add(searched.set(line, ofLine).get(line));
        }
        if ((found.size === 0 && !isNamed) || checkout.isOutput(file))
            continue;
        // A line that thousands of files share is listed once.
        suspects.push({ file, isNamed, found: [...found].map(ofLine => ofLine[0]) });
        for (const ofLine of found)
            for (const quote of ofLine.splice(1))
                quotes.push(quote);
    }
    for (const { found } of suspects)
        for (const quote of found)
            quotes.push(quote);
    for (const value of checkout.values)
        for (const quote of quotesOfValue(value, output))
            quotes.push(quote);
    const shared = sharedWith(checkout.visible, quotes, output);
    // Of a file that is known to be quoted, short lines count too, and so do lines that a formatter split or joined.
    const quoted = suspects.filter(({ isNamed, found }) => isNamed || found.some(({ bare }) => !shared.has(bare)));
    const parts = quoted.length > 0 ? partsOf(quoted.map(({ file }) => file.bytes.toString()).join('\0'), output) : [];
    for (const bare of sharedWith(checkout.visible, parts, output))
        shared.add(bare);
    return withMasks(output, [...quotes, ...parts].filter(({ bare }) => !shared.has(bare)));
}
/** Tells whether a text names a file: by its name alone, or with the folder that it is in. */
function namesIn(text) {
    const ending = (path, parts) => path.split('/').slice(-parts).join('/');
    const words = text.replaceAll('\\', '/').split(NOT_IN_PATH);
    const names = new Set(words.map(word => ending(word, 1)));
    const endings = new Set(words.map(word => ending(word.replace(/^\.\//, ''), 2)));
    return path => {
        const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf(' ')) + 1);
        if (!names.has(name))
            return false;
        return !path.includes('/') || endings.has(name) || endings.has(ending(path.split(NOT_IN_PATH).at(-1), 2));
    };
}
function undress(_, code, entity) {
    return code ? String.fromCharCode(parseInt(code, 16)).replace(/[\s"'`,;]/, '') : (ENTITIES[entity ?? ''] ?? '');
}
function bareOf(text) {
    return text.replace(DRESSING, undress);
}
/** The output in bare form, and the way from a stretch of that back to the output. */
function indexOutput(output) {
    const [starts, ends] = [new Int32Array(output.length), new Int32Array(output.length)];
    let [read, written] = [0, 0];
    const keep = (upTo) => {
        for (; read < upTo; written++)
            [starts[written], ends[written]] = [read, ++read];
    };
    const bare = output.replace(DRESSING, (found, code, entity, at) => {
        keep(at);
        read += found.length;
        const character = undress(found, code, entity);
        if (character)
            [starts[written], ends[written++]] = [at, read];
        return character;
    });
    keep(output.length);
    const stretch = (start, end) => ({
        start: starts[start],
        end: ends[end - 1],
        bare: bare.slice(start, end),
    });
    return { index: new TextIndex(bare), stretch };
}
/** The lines that the output may have. The others are ruled out without being copied, which keeps thousands of files cheap. */
function suspectLines(bytes, index) {
    const lines = [];
    for (let start = 0, end; start < bytes.length; start = end + 1) {
        end = bytes.indexOf(NEWLINE, start);
        if (end < 0)
            end = bytes.length;
        if (mayBeQuoted(bytes, start, end, index))
            lines.push(bytes.toString('utf8', start, end));
    }
    return lines;
}
/** False if the output lacks the start of the line, or has neither all of it nor a `PIECE` of it. */
function mayBeQuoted(bytes, start, end, index) {
    const needsStart = end - start <= VERY_LONG;
    let hash = 0;
    let length = 0;
    // How many of the last characters may stand together in the output.
    let matched = GRAM - 1;
    for (let at = start; at < end; at++) {
        const code = bytes[at];
        // Escapes and other alphabets are left to the full search.
        if (code === BACKSLASH || code === AMPERSAND || code >= DROPPED.length)
            return !needsStart || length >= GRAM || index.has(bareOf(bytes.toString('utf8', start, end)).slice(0, GRAM));
        if (DROPPED[code])
            continue;
        hash = roll(hash, code);
        if (++length < GRAM)
            continue;
        matched = index.mayHold(hash) ? matched + 1 : GRAM - 1;
        if (matched >= PIECE)
            return true;
        if (matched < GRAM && ((needsStart && length === GRAM) || end - at < PIECE - GRAM))
            return false;
    }
    return length >= GRAM && matched === length;
}
/** Where the output has the line, or a long piece of it. */
function placesOfLine(line, index) {
    const bare = bareOf(line);
    if (bare.length < GRAM)
        return [];
    const places = [];
    const size = Math.min(PIECE, bare.length);
    let covered = 0;
    for (let step = 0; step < bare.length; step += size) {
        const from = Math.min(step, bare.length - size);
        if (from + size <= covered)
            continue;
        for (const at of index.placesOf(bare.slice(from, from + size))) {
            let [before, after] = [0, size];
            while (before < from && bare[from - before - 1] === index.text[at - before - 1])
                before++;
            while (from + after < bare.length && bare[from + after] === index.text[at + after])
                after++;
            covered = Math.max(covered, from + after);
            places.push([at - before, at + after]);
        }
    }
    return places.length > 0 && bare.length < PIECE && ORDINARY.test(line) ? [] : places;
}
/** A short line is not quoted where it only happens to be part of longer words. */
function standsAlone({ start, end, bare }, output) {
    const startsInWord = /\w\w$/.test(output.slice(Math.max(0, start - 2), start + 1).replace(/^\\[nrt]/, ''));
    return bare.length >= 20 || !(startsInWord || /^\w\w/.test(output.slice(end - 1, end + 1)));
}
function quotesOfValue(value, output) {
    const quotes = [];
    const bare = bareOf(value);
    for (let start = output.indexOf(value); start >= 0; start = output.indexOf(value, start + value.length)) {
        quotes.push({ start, end: start + value.length, bare });
    }
    return quotes.filter(quote => bare.length >= GRAM && standsAlone(quote, output));
}
/** The lines of the output that are a part of this text, or one of its lines with a small correction. */
function partsOf(text, output) {
    const lines = new TextIndex(bareOf(text));
    const joined = new TextIndex(lines.text.replaceAll('\n', ''));
    return [...output.matchAll(OUTPUT_LINE)].flatMap(({ 0: whole, 1: line = '', index: at }) => {
        const [bare, end] = [bareOf(line), at + whole.length];
        const isPart = bare.length >= GRAM && (joined.has(bare) || resemblesLine(bare, lines)) && !ORDINARY.test(line);
        return isPart ? [{ start: end - line.trimStart().length, end, bare }] : [];
    });
}
/** Whether most of the text is in one line of about its length, as when a linter shows how to mend that line. */
function resemblesLine(bare, lines) {
    for (let from = 0; bare.length <= VERY_LONG && from + 2 * GRAM <= bare.length; from += GRAM / 2) {
        const [at] = lines.placesOf(bare.slice(from, from + 2 * GRAM));
        if (at === undefined)
            continue;
        const near = (start, end) => lines.text.slice(Math.max(0, start), end).split('\n');
        const line = near(at - 2 * bare.length, at).at(-1) + near(at, at + 2 * bare.length)[0];
        const covered = new Uint8Array(bare.length);
        for (let next = 0; next + 4 <= bare.length; next++) {
            if (line.includes(bare.slice(next, next + 4)))
                covered.fill(1, next, next + 4);
        }
        if (covered.filter(Boolean).length >= 0.75 * Math.max(bare.length, line.length))
            return true;
    }
    return false;
}
/** The bare texts of those quotes that one of the texts has too. */
function sharedWith(texts, quotes, output) {
    const longestWord = ({ start, end }) => output
        .slice(start, end)
        .split(/\\u\w{4}|\\[nrt]|&\w+;|\W/)
        .reduce((a, b) => (b.length > a.length ? b : a));
    const open = new Map(quotes.map(quote => [quote.bare, longestWord(quote)]));
    const shared = new Set();
    for (const text of open.size > 0 ? texts() : []) {
        // Most files lack even a word of the few lines in question, which is much quicker to see.
        if (open.size <= 100 && ![...open.values()].some(word => text.includes(word)))
            continue;
        const bare = bareOf(text);
        const index = open.size > 100 ? new TextIndex(bare) : undefined;
        for (const quote of open.keys()) {
            if (!(index?.has(quote) ?? bare.includes(quote)))
                continue;
            open.delete(quote);
            shared.add(quote);
        }
        if (open.size === 0)
            break;
    }
    return shared;
}
function withMasks(output, quotes) {
    let [masked, done] = ['', -1];
    for (const { start, end } of quotes.sort((a, b) => a.start - b.start)) {
        if (start > done)
            masked += output.slice(Math.max(0, done), start) + policy_guard/* HIDDEN_TEXT */.jZ;
        done = Math.max(done, end);
    }
    return masked + output.slice(Math.max(0, done));
}

// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/policy/installed.ts
var installed = __webpack_require__(7244);
// EXTERNAL MODULE: ./src/policy/programs.ts
var programs = __webpack_require__(1850);
// EXTERNAL MODULE: ./src/policy/secrets.ts
var policy_secrets = __webpack_require__(5915);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
;// CONCATENATED MODULE: ./src/run/private-files.ts
// Reads what the guard must know of a checkout: the values in its credentials files, and the text of its hidden files.














/** Caches repeat the names of tests and a linter's messages, which the next run prints again. */
const CACHE = /(?:^|\/)(?:__pycache__|\.git|\.[\w-]*cache|[^/]+\.tsbuildinfo)$/;
const LOG_NAME = /(?:^|[/._-])(?:logs?|out|output|tap|reports?|results?|junit)(?:$|[/._-])/i;
const TEST_RESULT = /^\W*(?:(?:not )?ok \d|(?:FAIL|PASS)(?:ED)?\b|AssertionError)|^\s*[✔✖✓✕] |<testsuite|\b\d+ (?:passed|failed|passing|failing)\b/m;
const INSTALLED_FILE = /[^\s"'(:]*\/(?:node_modules|site-packages|vendor)\/[^\s"'):]+/g;
/** Such as `config/database.yml` or `local_settings.py`. A test may print a password from one without its line. */
const SETTINGS_NAME = /\.(?:json[c5]?|ya?ml|toml|ini|properties|cfg|xml)$|(?:conf|settings|secret|local\b|\benv)[^/]*$|(?:^|\/)config\//i;
const MOST_SETTINGS_BYTES = 64 * 1024;
/** Marks the folder of a package, where a command may put a credentials file. */
const IN_PACKAGE = /(?<=^|\/)(?:package\.json|pyproject\.toml|\.env[^/]*)$/;
/** In characters. Anyone might write a shorter text by chance. */
const SHORTEST_COPY = 20;
/** Of a larger file, only the start is known. */
const MOST_BYTES = 16 * 2 ** 20;
/** Hidden files beyond this many bytes are read again for each command. */
const MOST_KEPT = 64 * 2 ** 20;
class PrivateFiles {
    guard;
    root;
    scope;
    listing;
    listedAt;
    kept = new Map();
    room = MOST_KEPT;
    values = new Set();
    credentials = new Set();
    tracked;
    packages;
    /** For the user's commands, and for a model's, which must show nothing from outside the working directory either. */
    sorted = new Map();
    constructor(guard, root, scope, listing, listedAt) {
        this.guard = guard;
        this.root = root;
        this.scope = scope;
        this.listing = listing;
        this.listedAt = listedAt;
        this.learn([...listing.untracked, ...listing.ignored]);
    }
    /** Teaches the guard the credentials that are not committed. */
    static async open(guard, root, scope, env, signal) {
        const listing = { tracked: [], untracked: [], ignored: [] };
        await listFiles(root, '', listing, env, signal);
        return new PrivateFiles(guard, root, scope, listing, Date.now());
    }
    /** Not for the gate, where a pull request could commit its own code as a "password" to keep it from the judge. */
    learnCommitted() {
        this.learn(this.listing.tracked);
    }
    /** Reads the hidden files while the run waits for a model or a command, so that the output need not wait for them. */
    async readAhead() {
        const files = this.hiddenFiles();
        for (let isQuiet = false; this.room > 0;) {
            const before = performance.eventLoopUtilization();
            // A short wait for git does not count: this would take a core from it, and delay what comes next.
            await (0,external_node_timers_promises_.setTimeout)(isQuiet ? 1 : 20, undefined, { ref: false });
            isQuiet = performance.eventLoopUtilization(before).active < 1;
            for (const until = performance.now() + 5; isQuiet && performance.now() < until;)
                if (files.next().done)
                    return;
        }
    }
    /** Masks all that is private in what a command printed. */
    maskOutput = (output, command, { forModel = false } = {}) => {
        if (!output.trim())
            return output;
        // The command may have fetched or changed credentials.
        this.packages ??= this.listing.tracked
            .filter(path => IN_PACKAGE.test(path))
            .map(path => path.replace(IN_PACKAGE, ''));
        const nearby = [...new Set(['', this.scope.prefix, ...this.packages])].flatMap(folder => (0,disk/* listFolder */.bt)((0,external_node_path_.join)(this.root, folder)).map(({ name }) => folder + name));
        this.learn([...new Set([...nearby, ...this.credentials])]);
        // A hidden line that holds a secret is only found with the secret in its place.
        const plain = output.replace(policy_guard/* MASK */.v5, mask => this.guard.original(mask) ?? mask);
        const masked = maskHiddenLines(plain, command, {
            values: this.values,
            hidden: () => this.hiddenFiles(forModel),
            isOutput: file => this.isOutput(file),
            visible: () => this.visibleTexts(output, command, this.sort(forModel)),
        });
        return this.guard.mask((0,credentials/* holdsPrivateKey */.jc)(masked) ? (0,credentials/* withoutPrivateKeys */.oe)(masked) : masked);
    };
    /** Those of the texts that a model's command wrote which hold the whole of a hidden file. */
    copiesAmong(texts, command) {
        const plain = (text) => text.replaceAll('\r', '').trim();
        const lines = new Set(texts.flatMap(text => text.split('\n').map(plain)));
        let copied = [];
        for (const file of this.hiddenFiles(true)) {
            const text = plain(file.bytes.toString());
            const lastLine = plain(text.slice(text.lastIndexOf('\n') + 1));
            if (text.length < SHORTEST_COPY || !lines.has(lastLine))
                continue;
            if (texts.some(written => plain(written).includes(text)) && !this.isOutput(file))
                copied.push(text);
        }
        // A build may have copied a visible file into an ignored folder.
        for (const visible of copied.length > 0 ? this.visibleTexts('', command, this.sort(true)) : []) {
            const known = plain(visible);
            copied = copied.filter(text => !known.includes(text));
        }
        return texts.filter(written => copied.some(text => plain(written).includes(text)));
    }
    learn(paths) {
        for (const path of paths.filter(policy/* isCredentialsFile */.Ly)) {
            const bytes = readBytes((0,external_node_path_.join)(this.root, path));
            this.credentials.add(path);
            if (this.kept.get(path)?.bytes.equals(bytes))
                continue;
            this.kept.set(path, { path, bytes });
            const { secrets, others } = (0,policy_secrets/* valuesIn */.aC)(bytes.toString());
            this.guard.learn(path, secrets);
            for (const value of others)
                this.values.add(value);
        }
    }
    sort(forModel) {
        const known = this.sorted.get(forModel);
        if (known)
            return known;
        const { tracked, untracked, ignored } = this.listing;
        const listed = [...tracked, ...untracked];
        const ignoreFiles = (0,listing/* ignoreFilesOnDisk */.ss)(this.root, [
            ...listed,
            ...ignored.filter(path => path.endsWith('.gptignore')),
        ]);
        const { whyExcluded } = (0,policy/* createPolicy */.BV)({ ...this.scope, ignoreFiles, wholeRepository: true });
        const sorted = { hidden: [...ignored], visible: [] };
        // The lines of a `.gitignore` are names such as `node_modules`, which any stack trace has.
        const isOutside = (path) => forModel && !path.startsWith(this.scope.prefix) && !path.endsWith('.gitignore');
        for (const path of listed)
            sorted[this.credentials.has(path) || isOutside(path) || whyExcluded(path) ? 'hidden' : 'visible'].push(path);
        this.sorted.set(forModel, sorted);
        return sorted;
    }
    *hiddenFiles(forModel = false) {
        for (const path of this.sort(forModel).hidden) {
            let file = this.kept.get(path);
            if (!file) {
                file = { path, bytes: readBytes(`${this.root}/${path}`) };
                if (SETTINGS_NAME.test(path) && file.bytes.length <= MOST_SETTINGS_BYTES) {
                    const values = (0,policy_secrets/* secretSettingsIn */.X8)(file.bytes.toString());
                    if (values.length > 0 && !this.isOutput(file))
                        for (const value of values)
                            this.values.add(value);
                }
                if ((this.room -= file.bytes.length) > 0)
                    this.kept.set(path, file);
            }
            yield file;
        }
    }
    *visibleTexts(output, command, { visible, hidden }) {
        // An ignored file may list paths, and a path is no secret.
        yield [command, ...[...visible, ...hidden].flatMap(path => [`./${path}`, `${this.root}/${path}`])].join('\n');
        // A bundle holds copies of the dependencies that a stack trace quotes.
        for (const path of new Set(output.match(INSTALLED_FILE))) {
            yield readBytes((0,external_node_path_.resolve)(this.root, this.scope.prefix, path)).toString();
        }
        for (const path of visible)
            if (!this.wasWritten(path))
                yield readBytes((0,external_node_path_.join)(this.root, path)).toString();
    }
    /** What a command wrote there is its output, and so is the log of an earlier run of the tests. */
    isOutput({ path, bytes }) {
        if (this.wasWritten(path))
            return true;
        return LOG_NAME.test(path) && this.mayBeWritten(path) && TEST_RESULT.test(bytes.toString());
    }
    wasWritten(path) {
        if (!this.mayBeWritten(path))
            return false;
        return ((0,external_node_fs_.statSync)((0,external_node_path_.join)(this.root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) > this.listedAt;
    }
    /** Source that a formatter rewrote is still source. */
    mayBeWritten(path) {
        if (this.credentials.has(path) || ((0,programs/* hasProgramName */.y)(path) && !/\.html?$/.test(path)))
            return false;
        return !(this.tracked ??= new Set(this.listing.tracked)).has(path);
    }
}
async function listFiles(root, folder, into, env, signal) {
    const git = (0,repo_git/* createGit */.lD)((0,external_node_path_.join)(root, folder), env, signal);
    const [known, ignored] = await Promise.all([
        git.text(['ls-files', '-z', '-t', '--stage', '--others', '--exclude-standard']),
        git.text(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
    ]);
    const nested = [];
    for (const line of (0,repo_git/* splitNul */.K5)(known)) {
        const isTracked = !line.startsWith('?');
        const path = folder + line.slice(isTracked ? line.indexOf('\t') + 1 : 2);
        if (path.endsWith('/') || (isTracked && line.startsWith(repo_git/* SUBMODULE */.NG, 2)))
            nested.push(path.replace(/\/?$/, '/'));
        else
            into[isTracked ? 'tracked' : 'untracked'].push(path);
    }
    let walked = '\0';
    for (const path of (0,repo_git/* splitNul */.K5)(ignored).map(path => folder + path)) {
        // Git lists a folder that holds only ignored files, and then those files too.
        if (path.startsWith(walked))
            continue;
        if (path.endsWith('/'))
            walkIgnored(root, (walked = path).slice(0, -1), into.ignored);
        else if (!CACHE.test(path))
            into.ignored.push(path);
    }
    for (const path of nested.filter(path => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path, '.git')))) {
        // Git refuses a repository that is damaged or another user's. All of that one is then private.
        await listFiles(root, path, into, env, signal).catch(() => walkIgnored(root, path.slice(0, -1), into.ignored));
    }
}
function walkIgnored(root, folder, into) {
    if ((0,installed/* isInstalledFolder */.X)(folder) || CACHE.test(folder))
        return;
    const entries = (0,disk/* listFolder */.bt)(`${root}/${folder}`);
    const names = entries.map(({ name }) => name);
    if ((0,installed/* isInstalledFolder */.X)(folder, names) || names.includes('CACHEDIR.TAG'))
        return;
    for (const entry of entries) {
        if (entry.isDirectory())
            walkIgnored(root, `${folder}/${entry.name}`, into);
        else
            into.push(`${folder}/${entry.name}`);
    }
}
const SNIFFED_BYTES = 64 * 1024;
const NOTHING = Buffer.alloc(0);
let buffer;
/** A file's text in UTF-8. Empty for a binary file, and for whatever cannot be read. */
function readBytes(path) {
    buffer ??= Buffer.allocUnsafe(MOST_BYTES);
    let file;
    try {
        // Without this flag, opening a named pipe would wait for ever.
        file = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        let size = (0,external_node_fs_.readSync)(file, buffer, 0, SNIFFED_BYTES, 0);
        const isUtf16 = size > 1 && [0xfeff, 0xfffe].includes(buffer.readUInt16BE(0));
        if (!isUtf16 && buffer.subarray(0, size).includes(0))
            return NOTHING;
        if (size === SNIFFED_BYTES)
            size += (0,external_node_fs_.readSync)(file, buffer, size, MOST_BYTES - size, size);
        const bytes = buffer.subarray(0, size);
        return isUtf16 ? Buffer.from((0,patch/* decodeFile */.JG)(bytes)?.text ?? '') : Buffer.from(bytes);
    }
    catch {
        return NOTHING;
    }
    finally {
        if (file !== undefined)
            (0,external_node_fs_.closeSync)(file);
    }
}

;// CONCATENATED MODULE: ./src/run/session.ts













/** Checks every input, and reads the files that they name. */
async function openSession(options) {
    const { signal = new AbortController().signal, onProgress, replay, resume, env = process.env, ...inputs } = options;
    if (typeof signal?.throwIfAborted !== 'function') {
        throw new errors/* Fault */.vC('signal must be an AbortSignal, such as the signal property of an AbortController.');
    }
    if (replay && resume) {
        throw new errors/* Fault */.vC('replay and resume are both set. Keep replay to call no model, or resume to go on with the endpoint.');
    }
    const given = (0,parse/* parseSettings */.P)(inputs);
    const settings = (0,parse/* parseSettings */.P)({
        ...inputs,
        apiKey: given.apiKey ?? env.OPENAI_API_KEY,
        baseUrl: given.baseUrl ?? env.OPENAI_BASE_URL,
        githubToken: given.githubToken ?? (env.GITHUB_TOKEN || env.GH_TOKEN),
    });
    const directory = (0,external_node_path_.resolve)(settings.workingDirectory);
    if (!(await (0,promises_.stat)(directory).catch(() => undefined))?.isDirectory()) {
        throw new errors/* Fault */.vC(`working-directory must be a folder that exists, and ${directory} is not.`);
    }
    const guard = (0,policy_guard.guardFor)(settings, env);
    const warnings = [];
    const notify = event => {
        const told = guard.maskAll(event);
        if (told.type === 'warning') {
            if (warnings.includes(told.message))
                return;
            warnings.push(told.message);
        }
        // Left unhandled, a rejection would end the process while our edits are still in the checkout.
        Promise.resolve(onProgress?.(told)).catch((error) => {
            const message = guard.mask(`onProgress failed: ${(0,errors/* messageOf */.bD)(error)}`);
            if (!warnings.includes(message))
                warnings.push(message);
        });
    };
    const goal = settings.goalFile ? await readTextInput('goal-file', settings.goalFile, directory) : settings.goal;
    const transcript = replay ? await readTextInput('replay', replay, directory) : undefined;
    const earlier = resume ? await readTextInput('resume', resume, directory) : undefined;
    // A file that is no transcript must stop the run before any command has run.
    if (earlier)
        (await Promise.all(/* import() */[__webpack_require__.e(311), __webpack_require__.e(419)]).then(__webpack_require__.bind(__webpack_require__, 5419))).readTranscript(earlier);
    const save = outputFolder(env);
    const atEnd = [];
    const listed = new Map();
    let calls;
    return {
        settings,
        env,
        directory,
        signal,
        notify,
        guard,
        privateFiles({ root, prefix }) {
            if (!listed.has(root))
                listed.set(root, PrivateFiles.open(guard, root, { ...settings, prefix }, env, signal));
            return listed.get(root);
        },
        goal,
        replay: transcript,
        save,
        warnings,
        onEnd: clearAway => void atEnd.push(clearAway),
        end: () => atEnd.splice(0).forEach(clearAway => clearAway()),
        calls: () => calls,
        async openModel(correction) {
            const { createModel } = await Promise.all(/* import() */[__webpack_require__.e(311), __webpack_require__.e(983), __webpack_require__.e(196)]).then(__webpack_require__.bind(__webpack_require__, 1983));
            // One run can serve several requests or gate several pull requests, and its budget holds for them all.
            calls ??= await createModel({
                settings,
                env,
                signal,
                notify,
                guard,
                correction,
                replay: transcript,
                resume: earlier,
            });
            return calls.model;
        },
    };
}
/** Runs the work and reports on it, whatever happens. */
async function withSession(options, work) {
    let session;
    let parts;
    try {
        session = await openSession(options);
        session.signal.throwIfAborted();
        parts = await work(session);
    }
    catch (error) {
        const reason = options?.signal?.aborted ? 'The run was cancelled.' : (0,errors/* messageOf */.bD)(error);
        parts = { ...(error instanceof core_report/* Interrupted */.j$ && error.done), status: 'error', reason };
    }
    session?.end();
    const usage = session?.calls()?.model.usage();
    const report = (0,core_report/* createReport */.LU)({
        goal: session?.goal ?? null,
        threshold: session?.settings.threshold ?? null,
        usage: usage ?? null,
        tokens: usage ? usage.total.inputTokens + usage.total.outputTokens : 0,
        cost: usage ? usage.total.cost : 0,
        ...parts,
        reason: (0,core_text/* oneLine */.TN)(parts.reason),
        warnings: [...(session?.warnings ?? []), ...(parts.warnings ?? [])],
    });
    const save = session?.save ?? outputFolder(options?.env ?? process.env);
    const guard = session?.guard ?? (0,policy_guard.guardFor)(options ?? {}, options?.env ?? process.env);
    return saveReport(guard.maskAll(report), save, session?.calls()?.transcript());
}
async function savePatch(session, trees, tree) {
    return session.save('changes.patch', await trees.patch(await trees.base(), tree));
}
/** Reads a file that an input names, from the current folder or else the working directory. */
async function readInput(input, path, directory) {
    try {
        return await (0,promises_.readFile)(path).catch(() => (0,promises_.readFile)((0,external_node_path_.resolve)(directory, path)));
    }
    catch (error) {
        throw new errors/* Fault */.vC(`${input} must name a file that can be read: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function readTextInput(input, path, directory) {
    const bytes = await readInput(input, path, directory);
    let text;
    try {
        text = (0,saved_text/* readSavedText */.Z)(bytes).trim();
    }
    catch (error) {
        throw new errors/* Fault */.vC(`${input} must name a text file, and ${path} is not one: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    if (!text)
        throw new errors/* Fault */.vC(`${input} names ${path}, which is empty.`);
    return text;
}
function outputFolder(env) {
    const parent = env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    let folder;
    return async (name, data) => {
        folder ??= makeRunFolder(parent);
        const path = (0,external_node_path_.resolve)(await folder, name);
        await (0,promises_.writeFile)(path, data);
        return path;
    };
}
/** All of a user's runs are in one folder, so that the sandbox can hide any number of them with one mount. */
async function makeRunFolder(parent) {
    const user = process.getuid?.() ?? 0;
    const runs = (0,external_node_path_.join)(parent, `reflectdiff-runs-${user}`);
    await (0,promises_.mkdir)(parent, { recursive: true });
    await (0,promises_.mkdir)(runs, { recursive: true, mode: 0o700 });
    if ((await (0,promises_.lstat)(runs)).uid !== user)
        throw new errors/* Fault */.vC(`${runs} belongs to another user. Remove it, or set TMPDIR to a folder of your own.`);
    return (0,promises_.mkdtemp)((0,external_node_path_.join)(runs, 'run-'));
}
/** A full disk must not hide the result of work that is already done. */
async function saveReport(report, save, transcript) {
    try {
        const transcriptPath = transcript === undefined ? null : await save('transcript.json', transcript);
        const saved = { ...report, transcriptPath, reportPath: await save('report.json', '') };
        await save('report.json', `${JSON.stringify(saved, null, 2)}\n`);
        return saved;
    }
    catch (error) {
        return { ...report, warnings: [...report.warnings, `The report could not be saved: ${(0,errors/* messageOf */.bD)(error)}`] };
    }
}
/** The session's repository, able to fetch what a partial clone lacks. */
async function repositoryFor(session) {
    const { directory, env, signal, settings } = session;
    const repository = await (0,repo_repository/* openRepository */.h_)(directory, env, signal);
    await session.privateFiles(repository);
    return (0,partial_clone/* withAccess */.l3)(repository, { token: settings.githubToken, env });
}
/** Teaches the guard all the credentials in a checkout whose files are to be sent or edited. */
async function guardCheckout(session, repository) {
    const files = await session.privateFiles(repository);
    files.learnCommitted();
    return files;
}


/***/ }),

/***/ 3896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ parseSettings)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/settings/did-you-mean.ts
var did_you_mean = __webpack_require__(2754);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/settings/typed-values.ts
var typed_values = __webpack_require__(6928);
;// CONCATENATED MODULE: ./src/settings/kinds.ts



const OFF = /^(off|none|false|no|never)$/i;
const LIST = 'apart by commas or lines';
const READERS = {
    text: { accepts: 'text', read: kinds_text },
    command: { accepts: 'a shell command', read: kinds_text },
    name: { accepts: 'a name on one line', read: line },
    path: { accepts: 'one path', read: line },
    secret: { accepts: 'one token, in ASCII and without spaces', read: matching(/^[!-~]+$/), private: true },
    url: {
        accepts: 'an http:// or https:// address without a user name or password, such as http://localhost:11434/v1',
        read: url,
        private: true,
    },
    mode: { accepts: 'auto, run, propose, publish or gate', read: oneOf(['auto', 'run', 'propose', 'publish', 'gate']) },
    proof: { accepts: 'report, require or off', read: oneOf(['report', 'require', 'off'], { yes: 'report', no: 'off' }) },
    sandbox: { accepts: 'on, offline or off', read: oneOf(['on', 'offline', 'off'], { yes: 'on', no: 'off' }) },
    boolean: { accepts: 'true or false', read: value => (0,typed_values/* readBoolean */.Vf)(scalar(value)) },
    score: { accepts: 'a number from 0 to 10, such as 7 or 7.5', read: score },
    'score-or-off': {
        accepts: 'a number from 0 to 10, or off',
        read: value => (OFF.test(scalar(value)) ? 'off' : score(value)),
    },
    count: { accepts: 'a whole number, 1 or more', read: count(1) },
    'count-or-zero': { accepts: 'a whole number, 0 or more', read: count(0) },
    dollars: {
        accepts: 'an amount above 0, such as 2.50',
        read: value => (OFF.test(scalar(value)) ? null : within(amount(value, typed_values/* readDollars */.sF), Number.MIN_VALUE, 1e9)),
    },
    duration: {
        accepts: 'a time with its unit, such as 90s, 20m or 1h30m, above 0 and under 24 days',
        read: value => within(amount(value, typed_values/* readDuration */.$7), 1, settings/* LONGEST_TIMER */.Z),
    },
    json: {
        accepts: 'a JSON object, such as {"temperature": 0.2}, with no messages or model, and with stream only as false',
        read: requestFields,
        private: true,
    },
    price: { accepts: 'prices such as 2/10 or 2/10/0.1, or one model=2/10 a line', read: prices },
    list: { accepts: `a list, ${LIST}`, read: list },
    globs: { accepts: `globs with matching braces, ${LIST}`, read: globs },
    'globs-or-none': {
        accepts: `globs with matching braces, ${LIST}, or none`,
        read: value => (/^none$/i.test(list(value)?.join() ?? '') ? [] : globs(value)),
    },
    accounts: { accepts: `user or org/team names, ${LIST}`, read: words(/^@?([\w.-]+(?:\/[\w.-]+|\[bot\])?)$/) },
    variables: { accepts: `names of variables without values, ${LIST}`, read: words(/^([A-Za-z_]\w*)$/), private: true },
    commands: { accepts: 'shell commands, one a line', read: commands },
    branch: { accepts: 'a name that git allows for a branch', read: branch },
    ref: { accepts: 'a branch, a tag or a commit', read: matching(/^[^-\s]\S*$/) },
};
function kinds_text(value) {
    return typeof value === 'string' && !value.includes('\0') ? value.replace(/\r\n?/g, '\n').trim() : undefined;
}
function line(value) {
    return typeof value === 'string' && !/\p{Cc}/u.test((0,typed_values/* unquote */._n)(value)) ? (0,typed_values/* unquote */._n)(value) : undefined;
}
function scalar(value) {
    return typeof value === 'boolean' || typeof value === 'number' ? String(value) : (line(value) ?? '');
}
/** YAML may turn an unquoted `on` or `off` into a boolean, so `booleans` says which word each one stands for. */
function oneOf(choices, booleans) {
    return value => {
        const word = scalar(value).toLowerCase();
        if (choices.includes(word))
            return word;
        const yes = (0,typed_values/* readBoolean */.Vf)(word);
        return yes === undefined ? undefined : booleans?.[yes ? 'yes' : 'no'];
    };
}
function matching(pattern) {
    return value => line(value)?.match(pattern)?.[0];
}
function amount(value, read) {
    return typeof value === 'number' ? value : read(scalar(value));
}
function within(number, least, most) {
    return number !== undefined && number >= least && number <= most ? number : undefined;
}
function score(value) {
    return within(amount(value, typed_values/* readDecimal */.e4), 0, 10);
}
function count(least) {
    return value => {
        // A pull request is usually written #12.
        const number = amount(value, typed => (0,typed_values/* readCount */._0)(typed.replace(/^#/, '')));
        return Number.isSafeInteger(number) ? within(number, least, Infinity) : undefined;
    };
}
function url(value) {
    const address = line(value) ?? '';
    if (!/^https?:\/\/[^\s/]\S*$/i.test(address) || !URL.canParse(address))
        return undefined;
    const { username, password } = new URL(address);
    // Providers often document the whole address of the call, which the client would extend a second time.
    return username || password ? undefined : address.replace(/(\/chat\/completions)?\/*(?=\?|$)/, '');
}
function branch(value) {
    const name = line(value)?.replace(/^refs\/heads\//, '') ?? '';
    return (0,typed_values/* isBranchName */.Q8)(name) ? name : undefined;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function requestFields(value) {
    const fields = (0,core_text/* parseJson */.qF)(typeof value === 'string' ? (0,typed_values/* unquote */._n)(value) : JSON.stringify(value));
    if (!isObject(fields) || 'messages' in fields || 'model' in fields)
        return undefined;
    // Turning streams off is the way around a gateway that breaks them.
    return 'stream' in fields && fields.stream !== false ? undefined : fields;
}
function prices(value) {
    const entries = isObject(value) ? Object.entries(value) : strings(value)?.flatMap(typed_values/* readList */.LD).map(priceEntry);
    if (!entries?.every(([model, price]) => model !== '' && isPrice(price)))
        return undefined;
    const byModel = Object.fromEntries(entries);
    return Object.keys(byModel).length === entries.length ? byModel : undefined;
}
function priceEntry(entry) {
    const at = entry.lastIndexOf('=');
    const parts = entry.slice(at + 1).split('/');
    const [input, output, cached] = parts.map(part => (0,typed_values/* readDollars */.sF)(part.trim()) ?? NaN);
    const price = parts.length > 3 ? undefined : { input, output, ...(cached === undefined ? {} : { cached }) };
    return [at < 0 ? '*' : entry.slice(0, at).trim(), price];
}
function isPrice(value) {
    if (!isObject(value))
        return false;
    return [value.input, value.output, value.cached ?? 0].every(part => Number.isFinite(part) && part >= 0);
}
function strings(value) {
    const items = Array.isArray(value) ? value : [value];
    return items.every(item => kinds_text(item) !== undefined) ? items : undefined;
}
/** The items of an array are whole already, so a comma in one is part of it. */
function list(value) {
    const items = typeof value === 'string' ? (0,typed_values/* readList */.LD)(value) : strings(value)?.map(item => item.trim());
    return items && [...new Set(items.filter(Boolean))];
}
/** An open brace would swallow the globs after it, and an exclusion that matches nothing fails in silence. */
function globs(value) {
    const items = list(value);
    const open = (glob) => /\{[^}]*,[^}]*$|\[[^\]]*,[^\]]*$/.test(glob.replace(/\\./g, ''));
    return items?.some(open) ? undefined : items;
}
function words(pattern) {
    return value => {
        const names = list(value)?.flatMap(item => item.split(/\s+/).map(word => pattern.exec(word)?.[1] ?? ''));
        return names?.every(Boolean) ? [...new Set(names)] : undefined;
    };
}
function commands(value) {
    const lines = strings(value);
    return lines && (0,typed_values/* readCommands */.P4)(lines.join('\n'));
}

// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/settings/parse.ts






/** The library takes these out before parsing, but they get mistyped like any other. */
const OTHER_OPTIONS = ['signal', 'onProgress', 'replay', 'resume', 'env', 'publish', 'onRound'];
/** Checks every input and fills in the defaults. One `Fault` names all that is wrong. */
function parseSettings(inputs) {
    const problems = unknownOptions(inputs);
    const values = {};
    for (const name of table/* SETTING_NAMES */.OI) {
        const setting = table/* SETTINGS */.yy[name];
        const reader = READERS[setting.kind];
        const given = isBlank(inputs[name], setting.kind.startsWith('globs')) ? setting.default : inputs[name];
        if (given === undefined) {
            // A collection that is not given is empty. No other kind can be read from these.
            const empty = reader.read([]) ?? reader.read({});
            if (empty)
                values[name] = empty;
            continue;
        }
        const value = reader.read(given);
        if (value === undefined) {
            const shown = reader.private ? undefined : repeatable(given, inputs);
            problems.push(`${(0,table/* dashed */.Gg)(name)} must be ${reader.accepts}${shown ? ` (got ${shown})` : ''}`);
        }
        else if (value !== null)
            values[name] = value;
    }
    if (values.autoMergeThreshold === 'off')
        delete values.autoMergeThreshold;
    const settings = values;
    // Only a local gate may compare with any commit. A pull request needs a branch.
    if (settings.base && ['run', 'propose', 'publish'].includes(settings.mode)) {
        settings.base = branch(settings.base);
        if (!settings.base)
            problems.push(`base must be ${READERS.branch.accepts}`);
    }
    problems.push(...conflicts(settings));
    if (problems.length > 0)
        throw new errors/* Fault */.vC(`Bad input: ${problems.join('; ')}.`);
    return settings;
}
/** Whether a value stands for the default. A workflow gives an empty string for a variable that is not set. */
function isBlank(value, isList = false) {
    if (Array.isArray(value))
        return value.every(item => isBlank(item));
    if (typeof value === 'string')
        return isList ? (0,typed_values/* readList */.LD)(value).length === 0 : (0,typed_values/* unquote */._n)(value) === '';
    return value === undefined || value === null;
}
function unknownOptions(inputs) {
    return Object.entries(inputs)
        .filter(([name, value]) => value !== undefined && !Object.hasOwn(table/* SETTINGS */.yy, name))
        .map(([name]) => {
        const meant = (0,did_you_mean/* closest */.k)(name, [...table/* SETTING_NAMES */.OI, ...OTHER_OPTIONS]);
        if (meant === name)
            return `${name} is not an option of this function`;
        return `${(0,core_text/* shorten */.ml)(name, 40)} is not an option${meant ? ` (did you mean ${meant}?)` : ''}`;
    });
}
function conflicts(settings) {
    const { goal, goalFile, trigger, issue, mode } = settings;
    const aimless = !goal && !goalFile && !trigger && !issue;
    const rules = [
        [goal && goalFile, 'goal and goal-file are both set, so remove one'],
        [aimless && (mode === 'run' || mode === 'propose'), `mode ${mode} needs a goal or a goal-file`],
        [issue && settings.pullRequest, 'issue and pull-request are both set, so remove one'],
        [mode === 'gate' && settings.selfReflect === false, 'self-reflect must be true for the gate, which needs scores'],
        [settings.branch && settings.branch === branch(settings.base), 'branch must differ from base'],
    ];
    return rules.filter(([broken]) => broken).map(([, problem]) => problem);
}
/** A bad value as a message may repeat it. Keys get pasted into the wrong field, so nothing like one is shown. */
function repeatable(value, inputs) {
    if (typeof value === 'number' || typeof value === 'boolean')
        return String(value);
    if (typeof value !== 'string')
        return undefined;
    const secrets = [inputs.apiKey, inputs.githubToken].filter(secret => typeof secret === 'string' && !isBlank(secret));
    if (/[\w+/=-]{20}/.test(value) || secrets.some(secret => value.includes((0,typed_values/* unquote */._n)(secret))))
        return undefined;
    return JSON.stringify((0,core_text/* shorten */.ml)(value.trim(), 60));
}


/***/ }),

/***/ 7100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ hasCommands),
/* harmony export */   Z: () => (/* binding */ LONGEST_TIMER)
/* harmony export */ });
/** The most milliseconds in a timeout. Node fires a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;
function hasCommands({ prepare, format, regenerate, validate }) {
    return [prepare, format ?? [], regenerate, validate].flat().length > 0;
}


/***/ })

};
