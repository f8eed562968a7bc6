export const id = 59;
export const ids = [59];
export const modules = {

/***/ 8684:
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

/***/ 8999:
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

/***/ 2389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ parseSettings)
});

// UNUSED EXPORTS: isBlank

// EXTERNAL MODULE: ./src/core/did-you-mean.ts
var did_you_mean = __webpack_require__(7568);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/settings.ts
var settings = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/core/typed-values.ts
var typed_values = __webpack_require__(3542);
;// CONCATENATED MODULE: ./src/core/setting-kinds.ts


const MODES = ['auto', 'run', 'propose', 'publish', 'gate'];
const OFF = /^(off|none|false|no|never)$/i;
const LIST = 'apart by commas or lines';
const READERS = {
    text: { accepts: 'text', read: setting_kinds_text },
    command: { accepts: 'a shell command', read: setting_kinds_text },
    name: { accepts: 'a name on one line', read: line },
    path: { accepts: 'one path', read: line },
    secret: { accepts: 'one token, in ASCII and without spaces', read: matching(/^[!-~]+$/), private: true },
    url: {
        accepts: 'an http:// or https:// address without a user name or password, such as http://localhost:11434/v1',
        read: url,
        private: true,
    },
    mode: {
        accepts: 'auto, run, propose, publish or gate',
        read: value => MODES.find(mode => mode === line(value)?.toLowerCase()),
    },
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
    commands: { accepts: 'shell commands, one a line', read: value => strings(value)?.flatMap(typed_values/* readCommands */.P4) },
    branch: { accepts: 'a name that git allows for a branch', read: branch },
    ref: { accepts: 'a branch, a tag or a commit', read: matching(/^[^-\s]\S*$/) },
};
function setting_kinds_text(value) {
    return typeof value === 'string' && !value.includes('\0') ? value.replace(/\r\n?/g, '\n').trim() : undefined;
}
function line(value) {
    return typeof value === 'string' && !/\p{Cc}/u.test((0,typed_values/* unquote */._n)(value)) ? (0,typed_values/* unquote */._n)(value) : undefined;
}
function scalar(value) {
    return typeof value === 'boolean' || typeof value === 'number' ? String(value) : (line(value) ?? '');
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
    try {
        const fields = JSON.parse(typeof value === 'string' ? (0,typed_values/* unquote */._n)(value) : JSON.stringify(value));
        if (!isObject(fields) || 'messages' in fields || 'model' in fields)
            return undefined;
        // Turning streams off is the way around a gateway that breaks them.
        return 'stream' in fields && fields.stream !== false ? undefined : fields;
    }
    catch {
        return undefined;
    }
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
    return items.every(item => setting_kinds_text(item) !== undefined) ? items : undefined;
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

// EXTERNAL MODULE: ./src/core/settings-table.ts
var settings_table = __webpack_require__(2015);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/core/parse-settings.ts






/** The library takes these out before parsing, but they get mistyped like any other. */
const OTHER_OPTIONS = ['signal', 'onProgress', 'replay', 'env', 'publish', 'onRound'];
/** Checks every input and fills in the defaults. One `Fault` names all that is wrong. */
function parseSettings(inputs) {
    const problems = unknownOptions(inputs);
    const values = emptyCollections();
    for (const name of settings_table/* SETTING_NAMES */.OI) {
        const setting = settings_table/* SETTINGS */.yy[name];
        const reader = READERS[setting.kind];
        const given = isBlank(inputs[name], setting.kind.startsWith('globs')) ? setting.default : inputs[name];
        if (given === undefined)
            continue;
        const value = reader.read(given);
        if (value === undefined) {
            const shown = reader.private ? undefined : repeatable(given, inputs);
            problems.push(`${(0,settings_table/* dashed */.Gg)(name)} must be ${reader.accepts}${shown ? ` (got ${shown})` : ''}`);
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
function emptyCollections() {
    return {
        modelOptions: {},
        price: {},
        images: [],
        paths: [],
        exclude: [],
        validate: [],
        validateEnv: [],
        labels: [],
        reviewers: [],
    };
}
function unknownOptions(inputs) {
    return Object.entries(inputs)
        .filter(([name, value]) => value !== undefined && !Object.hasOwn(settings_table/* SETTINGS */.yy, name))
        .map(([name]) => {
        const meant = (0,did_you_mean/* closest */.k)(name, [...settings_table/* SETTING_NAMES */.OI, ...OTHER_OPTIONS]);
        if (meant === name)
            return `${name} is not an option of this function`;
        return `${(0,core_text/* shorten */.ml)(name, 40)} is not an option${meant ? ` (did you mean ${meant}?)` : ''}`;
    });
}
function conflicts(settings) {
    const { goal, goalFile, mode } = settings;
    const rules = [
        [goal && goalFile, 'goal and goal-file are both set, so remove one'],
        [!goal && !goalFile && (mode === 'run' || mode === 'propose'), `mode ${mode} needs a goal or a goal-file`],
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

/***/ 2721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ createPolicy),
/* harmony export */   Ly: () => (/* binding */ isCredentialsFile),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5734);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8684);
/* harmony import */ var _ignore_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8999);



const anyOf = (...patterns) => new RegExp(`(?:^|/)(?:${patterns.map(pattern => pattern.source).join('|')})$`, 'i');
const CREDENTIALS = anyOf(/\.env(?:[._-][^/]*)?|\.envrc|\.flaskenv|\.dev\.vars(?:\.[^/]*)?|[^/]+\.env/, /[._]netrc|\.npmrc|\.pypirc|\.pgpass|\.my\.cnf|\.htpasswd|\.git-credentials|\.dockercfg|\.s3cfg|\.boto/, /\.vault[-_](?:token|pass(?:word)?)(?:\.txt)?|\.terraformrc|kubeconfig(?:\.ya?ml)?|\.?credentials|\.secrets?/, /id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]+)?/, /[^/]*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|ovpn|kubeconfig|tfvars(?:\.json)?|tfstate(?:\.backup)?)/, /(?:[^/]*[._-])?(?:credentials|secrets?)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|cfg|conf|csv|xml|enc)/, /(?:client[_-]secret|service[_-]?account|[^/]*firebase-adminsdk)[^/]*\.json|^auth\.json|secrets\/[^/.]+(?:\.txt)?/, /\.(?:aws|ssh|gnupg|kube|azure|secrets)\/.+|\.docker\/config\.json|\.m2\/settings\.xml|\.config\/gh\/hosts\.yml/);
const TEMPLATE = /(?:^|[/._-])(?:example|sample|template|tmpl|dist)(?:\.(?:env|json|ya?ml|toml|ini|properties|cfg|conf|tfvars))?$|\.env\.d\.ts$/i;
const LOCK_FILES = anyOf(/[^/]+\.lock(?:b|file)?|[^/]+[.-]lock\.(?:json|ya?ml|hcl)|npm-shrinkwrap\.json/, /go(?:\.work)?\.sum|Package\.resolved|Cartfile\.resolved|pylock(?:\.[^/]+)?\.toml/);
/** Whether files of this name usually hold secrets. Templates such as `.env.example` do not. */
function isCredentialsFile(path) {
    return CREDENTIALS.test(path) && !TEMPLATE.test(path);
}
function isLockFile(path) {
    return LOCK_FILES.test(path);
}
function createPolicy({ prefix, paths, exclude, protectedPaths, ignoreFiles = [] }) {
    const excluded = (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchGlobs */ .j)(exclude, prefix, { wide: true });
    const isProtected = (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchGlobs */ .j)(protectedPaths, prefix, { wide: true });
    const allowed = paths.length === 0 ? () => true : (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matchGlobs */ .j)(paths, prefix);
    const ignoring = _ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .IGNORE_FILE_NAMES */ .BM.map(name => ({
        name,
        ignores: (0,_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .matchIgnoreFiles */ .h1)(ignoreFiles.filter(file => (file.name ?? '.gitignore') === name)),
    }));
    function whyHidden(path) {
        if (path === '' || !path.startsWith(prefix))
            return 'is outside the working directory';
        if (isCredentialsFile(path))
            return 'is a credentials file';
        if (excluded(path))
            return 'is left out by "exclude"';
        const ignored = ignoring.find(({ ignores }) => ignores(path));
        return ignored && `is ignored by ${ignored.name}`;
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
    return { whyHidden, whyNotEditable };
}


/***/ }),

/***/ 2258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   lY: () => (/* binding */ createRedactor)
/* harmony export */ });
/** Shorter values, such as `true` or `1`, would blank out ordinary text. */
const SHORTEST_SECRET = 6;
const SECRET_PART = /TOKEN(?!IZ|S(_|$))|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|CONNECTION_?STRING/;
const SECRET_WORD = /(^|_)(KEYS?|PASS|PAT|AUTH|AUTHORIZATION|BEARER|COOKIE|JWT|DSN|WEBHOOK|CREDS)(_|$)|._PWD$|(API|AUTH|ACCESS)_TOKENS$|(CUSTOM|OTLP\w*)_HEADERS$/;
const PASSWORD_IN_URL = /:\/\/[^\s:/@]*:([^\s/@]+)@/;
/** Switches, and the passwords of throwaway services. Hiding these would protect nothing and garble code. */
const ORDINARY_WORD = /^(enabled|disabled|default|required|optional|undefined|unused|postgres|mariadb|password|secret|example|testing|ollama)$/i;
/** Whether an environment variable is named like a secret. */
function isSecretName(name) {
    const words = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toUpperCase()
        .replace(/[^A-Z0-9]+/g, '_');
    return SECRET_PART.test(words) || SECRET_WORD.test(words);
}
/** The values in an environment that must not be printed, saved or sent. */
function secretsIn(env) {
    const secrets = Object.entries(env).flatMap(([name, value = '']) => {
        const password = PASSWORD_IN_URL.exec(value)?.[1] ?? '';
        if (!isSecretName(name) || isSetting(name))
            return [password];
        return [value.trim(), password, ...(/_HEADERS$/i.test(name) ? headerValues(value) : [])];
    });
    return [...new Set(secrets)].filter(secret => isLongEnough(secret) && !ORDINARY_WORD.test(secret));
}
function headerValues(headers) {
    return headers.split('\n').map(line => line.replace(/^[^:=]*[:=]\s*(?:(?:Bearer|Basic) )?/i, '').trim());
}
/** `GIT_CONFIG_KEY_0` and `TOKEN_FILE` are named like secrets, but say where something is. */
function isSetting(name) {
    return /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|SOCK|NAME|TYPE|METHOD|MODE|PROVIDER)$/i.test(name);
}
/** Replaces each secret with `***`, in the forms that programs print: as it is, by line, escaped, or in Base64. */
function createRedactor(secrets) {
    const forms = [
        ...new Set(secrets
            .map(secret => secret.trim())
            .filter(isLongEnough)
            .flatMap(formsOf)),
    ];
    if (forms.length === 0)
        return text => text;
    forms.sort((a, b) => b.length - a.length);
    return text => forms.reduce((rest, form) => rest.replaceAll(form, '***'), text);
}
function isLongEnough(secret) {
    return secret.length >= SHORTEST_SECRET;
}
function formsOf(secret) {
    const bytes = Buffer.from(secret);
    const lines = secret.split('\n').map(line => line.trim());
    // Inside a longer text, such as `user:token`, a secret's Base64 depends on where in a group of three it starts.
    const base64 = [0, 1, 2].map(skip => {
        const rest = bytes.subarray(skip);
        return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64');
    });
    return [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(bytes.toString()),
        bytes.toString('base64'),
        ...[...lines, ...base64].filter(form => form.length >= 12),
    ];
}


/***/ }),

/***/ 9390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readSavedText)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);

/** Windows-1252 from 0x80 to 0x9f. Some Node versions decode that encoding as Latin-1, which has controls there. */
const WINDOWS_LETTERS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
/** Reads a file as editors and shells save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
function readSavedText(bytes, { keepEndings, name = 'The file' } = {}) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const text = decodeUnicode(buffer) ?? decodeLegacy(buffer, keepEndings);
    if (text.includes('\0'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${name} is not a text file. Save it as plain text in UTF-8.`);
    // With no line feed at all, the carriage returns are the patch's own endings and not a file's.
    return keepEndings && text.includes('\n') ? text : text.replace(/\r+\n|\r/g, '\n');
}
function decodeUnicode(bytes) {
    try {
        return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/^\ufeff+/, '');
    }
    catch {
        return undefined;
    }
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'utf-16le';
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return 'utf-16be';
    // Without a mark, UTF-16 shows by the zero half of its ASCII characters, always on the same side.
    const start = bytes.subarray(0, 4096);
    const zeros = (side) => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
    const [even, odd] = [zeros(0), zeros(1)];
    if (Math.max(even, odd) * 4 <= start.length)
        return 'utf-8';
    return odd > even ? 'utf-16le' : 'utf-16be';
}
function decodeLegacy(bytes, exact = false) {
    const text = bytes.toString('latin1').replace(/^\xef\xbb\xbf/, '');
    return exact ? text : text.replace(/[\x80-\x9f]/g, letter => WINDOWS_LETTERS.charAt(letter.charCodeAt(0) - 0x80));
}


/***/ }),

/***/ 1922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ LONGEST_TIMER)
/* harmony export */ });
/** The most milliseconds in a timeout. Node fires a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;


/***/ }),

/***/ 2766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   Tc: () => (/* binding */ tag),
/* harmony export */   tJ: () => (/* binding */ inert)
/* harmony export */ });
/** The tags that give a request its structure. */
const STRUCTURE = /<(?=\s*\/?\s*(?:hunk|change|goal|summary|why|findings?|notes?|failure|context|diff)(?![\w-]))/gi;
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

/***/ 1129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ tokensInBytes),
/* harmony export */   b: () => (/* binding */ estimateTokens)
/* harmony export */ });
/** Estimates tokens without a tokenizer, which would double the start-up time and fit one provider only. */
function estimateTokens(text) {
    return tokensInBytes(Buffer.byteLength(text));
}
function tokensInBytes(bytes) {
    return Math.ceil(bytes / 3.5);
}


/***/ }),

/***/ 5526:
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


/***/ }),

/***/ 9266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ openPrompts)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
;// CONCATENATED MODULE: ./src/core/prompts.ts


function createPrompts(texts, { agents, instructions }) {
    const guidance = Object.entries(agents).map(([path, text]) => (0,tags/* verbatim */.Bj)('project-conventions', { path }, text));
    if (instructions)
        guidance.push((0,tags/* verbatim */.Bj)('maintainer-instructions', {}, instructions));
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
                throw new errors/* Fault */.vC(`The prompt ${name}.md uses {{${variable}}}, which has no value. It can use: ${known}.`);
            });
        },
    };
}

// EXTERNAL MODULE: ./src/core/saved-text.ts
var saved_text = __webpack_require__(9390);
// EXTERNAL MODULE: ./src/core/globs.ts
var globs = __webpack_require__(8684);
// EXTERNAL MODULE: ./src/core/ignore-files.ts
var ignore_files = __webpack_require__(8999);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(2721);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/wiring/paths.ts
var paths = __webpack_require__(5526);
;// CONCATENATED MODULE: ./src/wiring/agents.ts








/** The text of `AGENTS.md` at the root and in the working directory, by path. */
async function readAgents(session, place) {
    const { settings, notify, redact } = session;
    const agents = {};
    // About a seventh of a request, since it is sent with every one.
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
        const text = (0,saved_text/* readSavedText */.Z)(file.bytes, { name: path }).trim();
        if (text)
            agents[path] = redact((0,core_text/* shorten */.ml)(text, limit));
        if (text.length <= limit)
            continue;
        notify({
            type: 'warning',
            message: `Only the first ${limit} characters of ${path} are sent. Raise context-tokens.`,
        });
    }
    return agents;
}
/** `.gitignore` has no say: people list their own guidance there to keep it from git, and not from the model. */
async function whyWithheld({ settings }, place, names) {
    const ignoreFiles = [];
    for (const path of new Set(names.flatMap(ignore_files/* ignorePathsAbove */.uV))) {
        const rules = (0,ignore_files/* ignoreNameOf */.jJ)(path) === '.gptignore' && (await readIn(place, path));
        if (rules)
            ignoreFiles.push(...(0,ignore_files/* ignoreFileAt */.yK)(path, (0,saved_text/* readSavedText */.Z)(rules.bytes, { name: path })));
    }
    const excluded = names.find((0,globs/* matchGlobs */.j)(settings.exclude, place.prefix, { wide: true }));
    if (excluded)
        return `${excluded} is left out by "exclude"`;
    const ignored = names.find((0,ignore_files/* matchIgnoreFiles */.h1)(ignoreFiles));
    return ignored && `${ignored} is ignored by .gptignore`;
}
/** `AGENTS.md` is often a link to another file of guidance. It must not lead to anything else. */
async function readIn({ root = '.', read }, start) {
    if (read)
        return read(start);
    const real = await (0,promises_.realpath)((0,external_node_path_.join)(root, start)).catch(() => undefined);
    const path = real && (0,paths/* within */.u)(await (0,promises_.realpath)(root), real);
    if (!real || !path || path.startsWith('.git/') || (0,policy/* isCredentialsFile */.Ly)(path))
        return undefined;
    const bytes = await (0,promises_.readFile)(real).catch(() => undefined);
    return bytes && { path, bytes };
}

;// CONCATENATED MODULE: ./src/wiring/prompts.ts








// The bundler copies a file only when its URL is written out.
const BUILT_IN = {
    select: __webpack_require__.ab + "select.md",
    generate: __webpack_require__.ab + "generate.md",
    rework: __webpack_require__.ab + "rework.md",
    repair: __webpack_require__.ab + "repair.md",
    reconcile: __webpack_require__.ab + "reconcile.md",
    review: __webpack_require__.ab + "review.md",
    reflect: __webpack_require__.ab + "reflect.md",
    suggest: __webpack_require__.ab + "suggest.md",
    'reflect-suggestions': __webpack_require__.ab + "reflect-suggestions.md",
    correct: __webpack_require__.ab + "correct.md",
};
const NAMES = Object.keys(BUILT_IN);
async function openPrompts(session, place) {
    const replaced = await readReplacements(session, place);
    const texts = await Promise.all(NAMES.map(async (name) => [name, replaced.get(name) ?? (await (0,promises_.readFile)(BUILT_IN[name], 'utf8'))]));
    const prompts = createPrompts(Object.fromEntries(texts), {
        agents: await readAgents(session, place),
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
    const choices = [...new Set([(0,external_node_path_.resolve)(promptsDir), (0,external_node_path_.resolve)(session.directory, promptsDir)])];
    const inRepository = choices.map(folder => (0,paths/* within */.u)(place.root, folder)).filter(folder => folder !== undefined);
    // What a pull request did to the folder on disk, removing it included, must make no difference.
    const read = place.read && inRepository.length > 0 ? fromCommit(place.read, inRepository) : await fromDisk(session, choices);
    for (const name of NAMES) {
        const bytes = await read(`${name}.md`);
        if (!bytes)
            continue;
        const text = (0,saved_text/* readSavedText */.Z)(bytes, { name: `${name}.md in prompts-dir` });
        if (!text.trim())
            throw new errors/* Fault */.vC(`${name}.md in prompts-dir is empty. Write a prompt there, or remove the file.`);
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
    const folder = choices.find(external_node_fs_.existsSync) ?? choices[0] ?? directory;
    const files = await (0,promises_.readdir)(folder).catch((error) => {
        throw new errors/* Fault */.vC(`prompts-dir must be a folder that can be read: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const byName = new Map(files.map(file => [file.toLowerCase(), file]));
    for (const [lower, file] of byName) {
        if (!/\.md(\.txt)?$/.test(lower) || lower === 'readme.md' || NAMES.some(name => lower === `${name}.md`))
            continue;
        notify({ type: 'warning', message: `${file} in prompts-dir is not used. ${accepted()}` });
    }
    return async (name) => {
        const file = byName.get(name);
        return file === undefined ? undefined : (0,promises_.readFile)((0,external_node_path_.join)(folder, file));
    };
}
function accepted() {
    return `The prompts are ${NAMES.map(name => `${name}.md`).join(', ')}.`;
}


/***/ }),

/***/ 2302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   aZ: () => (/* binding */ savePatch),
/* harmony export */   fA: () => (/* binding */ openSession),
/* harmony export */   fQ: () => (/* binding */ withSession)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_parse_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2389);
/* harmony import */ var _core_redact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2258);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8557);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9390);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2020);









/** Checks every input, and reads the files that they name. */
async function openSession(options) {
    const { signal = new AbortController().signal, onProgress, replay, env = process.env, ...inputs } = options;
    if (typeof signal?.throwIfAborted !== 'function') {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC('signal must be an AbortSignal, such as the signal property of an AbortController.');
    }
    const given = (0,_core_parse_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSettings */ .P)(inputs);
    const settings = (0,_core_parse_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .parseSettings */ .P)({
        ...inputs,
        apiKey: given.apiKey ?? env.OPENAI_API_KEY,
        baseUrl: given.baseUrl ?? env.OPENAI_BASE_URL,
        githubToken: given.githubToken ?? (env.GITHUB_TOKEN || env.GH_TOKEN),
    });
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(settings.workingDirectory);
    if (!(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(directory).catch(() => undefined))?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`working-directory must be a folder that exists, and ${directory} is not.`);
    }
    const inUse = { ...env, INPUT_BASE_URL: settings.baseUrl };
    const secrets = [settings.apiKey, settings.githubToken, ...(0,_core_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .secretsIn */ .VY)(inUse)].filter(secret => secret !== undefined);
    const redact = (0,_core_redact_js__WEBPACK_IMPORTED_MODULE_6__/* .createRedactor */ .lY)(secrets);
    const warnings = [];
    const notify = event => {
        const told = 'message' in event ? { ...event, message: redact(event.message) } : event;
        if (told.type === 'warning') {
            if (warnings.includes(told.message))
                return;
            warnings.push(told.message);
        }
        // Left unhandled, a rejection would end the process while our edits are still in the checkout.
        Promise.resolve(onProgress?.(told)).catch((error) => {
            const message = redact(`onProgress failed: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
            if (!warnings.includes(message))
                warnings.push(message);
        });
    };
    const goal = settings.goalFile ? await readTextInput('goal-file', settings.goalFile, directory) : settings.goal;
    const transcript = replay ? await readTextInput('replay', replay, directory) : undefined;
    const save = outputFolder(env);
    return {
        settings,
        env,
        directory,
        signal,
        notify,
        secrets,
        redact,
        goal,
        replay: transcript,
        save,
        known: {},
        warnings,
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
        parts = { status: 'error', reason: options?.signal?.aborted ? 'The run was cancelled.' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) };
    }
    const usage = session?.calls?.model.usage();
    const report = (0,_core_report_js__WEBPACK_IMPORTED_MODULE_7__/* .createReport */ .L)({
        goal: session?.goal ?? null,
        threshold: session?.settings.threshold ?? null,
        usage: usage ?? null,
        tokens: usage ? usage.total.inputTokens + usage.total.outputTokens : 0,
        cost: usage ? usage.total.cost : 0,
        ...session?.known,
        ...parts,
        reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .oneLine */ .TN)(parts.reason),
        warnings: [...(session?.warnings ?? []), ...(parts.warnings ?? [])],
    });
    const save = session?.save ?? outputFolder(options?.env ?? process.env);
    return saveReport(session ? redactReport(report, session) : report, save, session?.calls?.transcript());
}
async function savePatch(session, trees, tree) {
    session.known.patchPath = await session.save('changes.patch', await trees.patch(await trees.base(), tree));
}
/** Reads a file that an input names, from the current folder or else the working directory. */
async function readInput(input, path, directory) {
    try {
        return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(directory, path)));
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${input} must name a file that can be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
async function readTextInput(input, path, directory) {
    const bytes = await readInput(input, path, directory);
    let text;
    try {
        text = (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readSavedText */ .Z)(bytes).trim();
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${input} must name a text file, and ${path} is not one: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
    if (!text)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${input} names ${path}, which is empty.`);
    return text;
}
function outputFolder(env) {
    const parent = env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    let folder;
    return async (name, data) => {
        folder ??= (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true }).then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'reflectdiff-')));
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(await folder, name);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, data);
        return path;
    };
}
/** Programs act on the other fields, which hold no outside text and must stay exact. */
function redactReport(report, { redact }) {
    const { reason, goal, changes, dropped, gate, warnings } = report;
    return { ...report, ...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .mapStrings */ .to)({ reason, goal, changes, dropped, gate, warnings }, redact) };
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
        return { ...report, warnings: [...report.warnings, `The report could not be saved: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`] };
    }
}


/***/ })

};
