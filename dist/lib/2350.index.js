export const id = 2350;
export const ids = [2350];
export const modules = {

/***/ 208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   guardFor: () => (/* binding */ guardFor),
/* harmony export */   jZ: () => (/* binding */ HIDDEN_TEXT),
/* harmony export */   v5: () => (/* binding */ MASK),
/* harmony export */   wM: () => (/* binding */ Guard)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3708);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5915);



/** What stands for a line of a hidden file. Nothing can be put back in its place. */
const HIDDEN_TEXT = '***hidden-text***';
/** Any mask, also one that a model made up or copied without its stars. */
const MASK = /\*{3}(?:secret|hidden)-[\w-]+\*{3}|\bsecret-[0-9a-f]{8}\b(?!-)/g;
/** Programs act on these fields of a report or a proposal. They hold no outside text, and must stay exact. */
const EXACT_FIELD = /^(?:id|format|type|step|stage|status|kind|decision|origin|paths?|unread|edits|tree|parentTree|head|headSha|mergeBase|branch|pullRequest\w+|\w+Path)$/;
/** A shorter start of a secret could be the start of any word. */
const SHORTEST_PART = 6;
const FEW_SECRETS = 300;
const ELLIPSIS = /(…|\.{3})/;
/** A part of a secret without this may be an ordinary word. */
const NO_WORD = /\d|[a-z][A-Z]/;
/** The source of the tokens that are known by their form alone. */
const FOUND = '';
/**
 * Masks the text that leaves a run. Every exit applies it: the model's client, GitHub's client, commit messages,
 * progress events and saved files. So only code that encodes or signs text on its way to an exit has to call it.
 */
class Guard {
    secrets;
    known = new Map();
    /** By the last characters of their cores, for when there are too many to try each. */
    byEnding = new Map();
    originals = new Map();
    /** `secrets` are those of the run itself, which its commands are not given either. */
    constructor(secrets = []) {
        this.secrets = secrets;
        this.learn('the run', secrets);
    }
    /** `source` names where they come from, so that they get the same masks in every run. */
    learn(source, secrets) {
        for (const [index, secret] of secrets.map(text => text.trim()).entries()) {
            if (!(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isWorthMasking */ .p0)(secret) || this.known.has(secret))
                continue;
            const isUnguessable = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .looksRandom */ .EZ)(secret) ? secret.length >= 20 : (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .credentialsIn */ .Wr)(secret)[0]?.value === secret;
            const label = isUnguessable || source === FOUND ? secret : `${source} ${index}`;
            for (const form of formsOf(secret)) {
                const core = form.split(/[^A-Za-z0-9]+/).reduce((a, b) => (b.length > a.length ? b : a));
                if (this.known.has(form))
                    continue;
                const [entry, ending] = [{ form, label, core }, core.length < SHORTEST_PART ? '' : core.slice(-SHORTEST_PART)];
                this.known.set(form, entry);
                if (!this.byEnding.get(ending)?.push(entry))
                    this.byEnding.set(ending, [entry]);
            }
        }
    }
    /** Replaces each secret with a mask of its own, even where it was escaped or cut short. */
    mask = (text) => {
        // A token is remembered, so that it is still known once an edit or an escape has spoilt its format.
        const tokens = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .credentialsIn */ .Wr)(text).flatMap(({ kind, value }) => (kind === 'a private key' ? [] : value));
        if (tokens.length > 0)
            this.learn(FOUND, tokens);
        let masked = text;
        // Longest first, since one secret may hold another.
        for (const secret of this.suspectsIn(text).sort((a, b) => b.form.length - a.form.length)) {
            masked = masked.replace((secret.pattern ??= anyEscapingOf(secret.form)), found => this.maskFor(found, secret.label));
        }
        return this.maskAroundCuts(masked);
    };
    /** Copies plain data with its text masked. Paths, ids and statuses stay as they are. */
    maskAll = (data) => {
        if (typeof data === 'string')
            return this.mask(data);
        if (Array.isArray(data))
            return data.map(this.maskAll);
        if (typeof data !== 'object' || data === null)
            return data;
        const fields = Object.entries(data).map(([name, value]) => [
            name,
            EXACT_FIELD.test(name) ? value : this.maskAll(value),
        ]);
        return Object.fromEntries(fields);
    };
    /** The text that a mask stands for. It is only for putting a secret back into the file that held it. */
    original(mask) {
        return this.originals.get(mask);
    }
    suspectsIn(text) {
        if (this.known.size <= FEW_SECRETS)
            return [...this.known.values()].filter(({ core }) => text.includes(core));
        const groups = new Set([this.byEnding.get('')]);
        for (let at = 0; at < text.length; at++)
            groups.add(this.byEnding.get(text.slice(at, at + SHORTEST_PART)));
        return [...groups].flatMap(group => group ?? []).filter(({ core }) => text.includes(core));
    }
    maskFor(found, label) {
        for (let variant = found.length;; variant++) {
            const mask = `***secret-${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(`${label} ${variant}`).slice(0, 8)}***`;
            if (!this.originals.has(mask))
                this.originals.set(mask, found);
            if (this.originals.get(mask) === found)
                return mask;
        }
    }
    /** We and test runners shorten text with an ellipsis, and the cut may go through a secret. */
    maskAroundCuts(text) {
        if (!ELLIPSIS.test(text))
            return text;
        const pieces = text.split(ELLIPSIS);
        for (let at = 1; at < pieces.length; at += 2) {
            let before = pieces[at - 1].slice(-200)
                .split(/[\s"']/)
                .at(-1);
            let after = pieces[at + 1].slice(0, 200).split(/[\s"']/, 1)[0];
            const [left, right] = [pieces[at - 1].length - before.length, after.length];
            for (const { form, label } of NO_WORD.test(`${before} ${after}`) ? this.known.values() : []) {
                const start = before.indexOf(form.slice(0, SHORTEST_PART), before.length - form.length);
                const head = start < 0 ? '' : before.slice(start);
                const end = after.indexOf(form.slice(-SHORTEST_PART));
                const tail = end < 0 ? '' : after.slice(0, end + SHORTEST_PART);
                if (form.startsWith(head) && NO_WORD.test(head))
                    before = before.slice(0, start) + this.maskFor(head, label);
                if (form.endsWith(tail) && NO_WORD.test(tail))
                    after = this.maskFor(tail, label) + after.slice(tail.length);
            }
            pieces[at - 1] = pieces[at - 1].slice(0, left) + before.replace(_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .CUT_TOKEN */ .Hl, found => this.maskFor(found, found));
            pieces[at + 1] = after + pieces[at + 1].slice(right);
        }
        return pieces.join('');
    }
}
/** A guard that knows the secrets in a run's inputs and in its environment. */
function guardFor(inputs, env) {
    const given = Object.entries({ API_KEY: inputs.apiKey, TOKEN: inputs.githubToken, URL: inputs.baseUrl });
    const texts = given.filter((entry) => typeof entry[1] === 'string');
    return new Guard([...(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsIn */ .VY)(env), ...(0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsIn */ .VY)(Object.fromEntries(texts))]);
}
/** The forms in which programs print a secret: as it is, by line, and in Base64. */
function formsOf(secret) {
    const bytes = Buffer.from(secret);
    const lines = secret.split('\n').flatMap(line => (line.startsWith('-----') ? [] : line.trim()));
    // Inside a longer text, such as `user:token`, a secret's Base64 depends on where in a group of three it starts.
    const base64 = [0, 1, 2].map(skip => {
        const rest = bytes.subarray(skip);
        return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64');
    });
    const forms = [secret, bytes.toString('base64'), ...[...lines, ...base64].filter(form => form.length >= 12)];
    // A pattern has a size limit, so a very long secret is known by its pieces.
    return forms.flatMap(form => (form.length > 1000 ? (form.match(/[^]{12,500}/g) ?? []) : form));
}
/** Matches a text however JSON, a shell, a URL, HTML or our own Markdown has escaped its punctuation. */
function anyEscapingOf(text) {
    const source = text.replace(/[^A-Za-z0-9]/gu, character => {
        const literal = `\\u{${character.codePointAt(0).toString(16)}}`;
        const bytes = Buffer.byteLength(character);
        const escapes = String.raw `\\{1,4}(?:[nrt]|u\w{4})|(?:%\w\w|\\x\w\w){${bytes}}|&#?\w{2,6};|<span>\$</span>`;
        return String.raw `\u200b?(?:${escapes}|\\{0,7}${literal}${/\s/.test(character) ? '|[+\\s]' : ''})\u200b?`;
    });
    // A password that is a word or a number is not looked for inside longer ones.
    const isWord = /^(?:[A-Za-z]{1,11}|\d{1,11})$/.test(text);
    return new RegExp(isWord ? String.raw `(?<![A-Za-z\d](?<!\\[nrt]))${source}(?![A-Za-z\d])` : source, 'gu');
}


/***/ }),

/***/ 5915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   X8: () => (/* binding */ secretSettingsIn),
/* harmony export */   aC: () => (/* binding */ valuesIn),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   p0: () => (/* binding */ isWorthMasking)
/* harmony export */ });
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3708);

/** Shorter values, such as `true` or `1`, would blank out ordinary text. */
const SHORTEST_SECRET = 6;
const SECRET_PART = /TOKEN(?!IZ|S(_|$))|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|CONNECTION_?STRING/;
const SECRET_WORD = /(^|_)(KEYS?|PASS|PAT|AUTH|AUTHORIZATION|BEARER|COOKIE|JWT|DSN|WEBHOOK|CREDS)(_|$)|._PWD$|(API|AUTH|ACCESS)_TOKENS$|(CUSTOM|OTLP\w*)_HEADERS$/;
/** `GIT_CONFIG_KEY_0` and `TOKEN_FILE` are named like secrets, but say where something is. */
const SETTING = /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|SOCK|NAME|TYPE|METHOD|MODE|PROVIDER|HOST|PORT|TTL|TIMEOUT|EXPIR\w+)$/i;
/** Switches, stand-ins for a key, and the passwords of throwaway services. To mask these would only garble text. */
const ORDINARY = /^(?:(?:enabled|disabled|default|required|optional|undefined|unused|not?|needed|used|none|dummy|placeholder|change|me|postgres|mariadb|pass|password|secret|example|testing|development|production|ollama|lm|studio|localhost|127\.0\.0\.1)[-_ ]?)+$|^\$\{.*\}$|^\$[A-Z_]+$|^<.*>$/i;
const PLAIN_WORD = /^(?:[A-Z]?[a-z]{1,11}|[A-Z]{1,12})$/;
/** Whether an environment variable is named like a secret. */
function isSecretName(name) {
    const words = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toUpperCase()
        .replace(/[^A-Z0-9]+/g, '_');
    return SECRET_PART.test(words) || SECRET_WORD.test(words);
}
function isWorthMasking(value) {
    return value.length >= SHORTEST_SECRET && (value.length > 40 || !ORDINARY.test(value));
}
/** A person may choose a word as a password. No service issues one as a key. */
function holdsSecret(name, value) {
    return isSecretName(name) && !SETTING.test(name) && (/pass|pwd|secret/i.test(name) || !PLAIN_WORD.test(value));
}
/** The values in an environment that must not be printed, saved or sent. */
function secretsIn(env) {
    const secrets = Object.entries(env).flatMap(([name, value = '']) => [
        ...(holdsSecret(name, value.trim()) ? [value.trim()] : []),
        // A goal is prose, in which `token=next_word` is code that someone quotes.
        ...(/^INPUT_(GOAL|INSTRUCTIONS)$/.test(name) ? [] : passwordsIn(value)),
        ...(/_HEADERS$/i.test(name) && isSecretName(name) ? headerValues(value) : []),
    ]);
    return [...new Set(secrets)].filter(isWorthMasking);
}
function headerValues(headers) {
    return headers.split(/[\n,]/).map(line => line.replace(/^[^:=]*[:=]\s*(?:(?:Bearer|Basic) )?/i, '').trim());
}
/** Each captures a password. One may hold `@`, so a URL's is taken up to both its first and its last. */
const PASSWORDS = [
    /:\/\/[^\s:/]*:(?!\d+\/)([^\s@]+)@/g,
    /:\/\/[^\s:/]*:(?!\d+\/)((?:(?!:\/\/)\S)+)@/g,
    /:\/\/[^\s:/]*:(?!\d+\/)([^\s/]+)@/g,
    // A token in the user's place: `https://TOKEN@host`.
    /https?:\/\/(?![a-z.]{1,15}@)([^\s:/]+)(?::|:x-oauth-basic)?@/gi,
    // Without a scheme: `app:PW@tcp(host)/db`, `app:PW@host:5432` and Oracle's `app/PW@host`.
    /(?:^|[\s=])[\w.-]+:(?!\/\/)(\S+)@(?:\w*\(|\/|(?!sha\d)[a-z\d][\w.-]*(?::\d|\/))/gi,
    /oracle:\w+:\w+\/(\S+)@/g,
    /\b(?:Bearer|Basic) ([\w+/=.~-]{16,})/g,
    /[?&](?:key|sig|signature|code|auth)=([^\s&#]{12,})/gi,
    // In a query, a connection string, a list of flags or JSON.
    /(?:passw(?:or)?d|pwd|(?<![a-z])pass|secret|token|(?:api|access|account|secret|private)[_-]?key)(?:\s?=\s?|":\s?)(?:"([^"]+)"|'([^']+)'|\{([^}]+)\}|([^\s&;]+))/gi,
    /(?:^|;)\s*(?:password|pwd)\s?=\s?([^;"'{\n]+)/gi,
    /--(?:password|token|api-key) ([^\s$-]\S*)/g,
];
/** The passwords inside a longer value, as they are written and as a URL's reader decodes them. */
function passwordsIn(value) {
    if (!/[@= ]|":/.test(value))
        return [];
    const found = PASSWORDS.flatMap(pattern => [...value.matchAll(pattern)].map(match => match.slice(1).join('')));
    return found.flatMap(password => [password, unescapeUrl(password)]);
}
function unescapeUrl(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
const QUOTED = String.raw `"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)'|\x60([^\x60]*)\x60`;
/** Each captures a name and then its value. */
const PAIRS = [
    // A line of dotenv, a shell, INI, TOML, YAML or `.npmrc`, also one that is commented out.
    String.raw `^[ \t#;-]*(?:export |set )?(?://\S+:)?([\w.@/-]+)[ \t]*[=:](?!//)[ \t]*(?:${QUOTED}|[|>][+-]?\n[ \t]+(.+)|(.+))`,
    // JSON, and the maps of other languages.
    String.raw `["']([\w.-]+)["'][ \t]*(?::|=>?|,)\s*(?:${QUOTED})`,
    // A name without quotes, anywhere in a line of a program.
    String.raw `\b(\w{1,60})[ \t]*[:=][ \t]*(?:${QUOTED})`,
    // XML, `.netrc` and `.pgpass`.
    String.raw `<([\w.-]+)>([^<\n]+)</`,
    String.raw `(?:^|\s)(password)[ \t]+([^\s=:]\S*)`,
].map(source => new RegExp(source, 'gm'));
const PGPASS = /^[^:\s]+:(?:\d+|\*):[^:\s]+:[^:\s]+:(.+)/gm;
/** The values in a credentials file of any format. */
function valuesIn(file) {
    const text = file
        .replace(/^\ufeff/, '')
        .replace(/\r\n?/g, '\n')
        .replace(PGPASS, 'password=$1');
    const pairs = PAIRS.flatMap(pattern => [...text.matchAll(pattern)]).flatMap(([, name = '', ...groups]) => {
        const value = groups.join('').trim();
        const readings = [value, value.replace(/\s+#.*/, ''), value.replaceAll('\\n', '\n').replace(/\\(.)|'(')/g, '$1$2')];
        return [...new Set(readings)].map(reading => ({ name, value: reading }));
    });
    // A file with one word in it is that secret. Other lines without a name are parts of a key, or URLs.
    const bare = text.match(/^\S+$/gm) ?? [];
    const isLone = bare[0] === text.trim() && !/^[\w.]+=[^=]|^[\w.]{1,15}=$|^[{[]|_[A-Z]+=$/.test(bare[0]);
    const values = { secrets: [], others: [] };
    for (const { name, value } of [...pairs, ...bare.map(value => ({ name: isLone ? 'secret' : '', value }))]) {
        values.secrets.push(...passwordsIn(value).filter(password => !PLAIN_WORD.test(password)));
        values.others.push(...passwordsIn(value));
        const isRandom = /^[\w+/-]{20,}=*$/.test(value) && (0,_credentials_js__WEBPACK_IMPORTED_MODULE_0__/* .looksRandom */ .EZ)(value);
        const isNamed = holdsSecret(name, value);
        if (isRandom || (isNamed && !/^[a-z_ -]{1,15}$|^(?:https?:\/)?\.?\//i.test(value)))
            values.secrets.push(value);
        else if (isNamed || (name && !PLAIN_WORD.test(value) && !/^[\d.]{1,8}$|localhost|127\.0\.0\.1/.test(value)))
            values.others.push(value);
    }
    return { secrets: values.secrets.filter(isWorthMasking), others: values.others.filter(isWorthMasking) };
}
const NAMES_SECRET = /passw|pass\b|pwd|secret|token|(?:api|access|private).?key|:\/\/[^\s/]+@/i;
/** The passwords and keys in a file of settings, whose other values are no secret. */
function secretSettingsIn(file) {
    if (!NAMES_SECRET.test(file))
        return [];
    const lines = file.split('\n').filter(line => NAMES_SECRET.test(line));
    const { secrets, others } = valuesIn(lines.join('\n'));
    return [...secrets, ...others];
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
        read: value => within(amount(value, typed_values/* readDuration */.$7), 1, settings/* LONGEST_TIMER */.Z$),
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
/** Checks every input and fills in the defaults. One `UserError` names all that is wrong. */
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
        throw new errors/* UserError */.yo(`Bad input: ${problems.join('; ')}.`);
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
/* harmony export */   $H: () => (/* binding */ hasCommands),
/* harmony export */   AN: () => (/* binding */ publishes),
/* harmony export */   Z$: () => (/* binding */ LONGEST_TIMER)
/* harmony export */ });
/** The most milliseconds in a timeout. Node fires a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;
function hasCommands({ prepare, format, regenerate, validate }) {
    return [prepare, format ?? [], regenerate, validate].flat().length > 0;
}
/** Whether a run opens or updates a pull request. `publish` is the option of that name. */
function publishes(mode, publish) {
    return mode === 'publish' || (mode !== 'propose' && (publish ?? mode === 'run'));
}


/***/ })

};
