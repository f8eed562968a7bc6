export const id = 7827;
export const ids = [7827];
export const modules = {

/***/ 3708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   HX: () => (/* binding */ KEY_MARKS),
/* harmony export */   Hl: () => (/* binding */ CUT_TOKEN),
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   jc: () => (/* binding */ holdsPrivateKey),
/* harmony export */   oe: () => (/* binding */ withoutPrivateKeys)
/* harmony export */ });
const KEY_START = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[^A-Za-z0-9]{0,40}(?:[rn]\W{0,40})*(?:[\w-]+: [^\n]{0,80}\s+)*[A-Za-z0-9+/]{20,}(?![\w+/]|\.\.|…)/g;
/** Formats that their issuers made recognisable: how a token starts, and what follows. */
const FORMATS = [
    ['a GitHub token', /ghs_\d+_/, /[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/],
    ['a GitHub token', /gh[pousr]_/, /[A-Za-z0-9]{30,}/],
    ['a GitHub token', /github_pat_/, /\w{40,}/],
    ['a GitLab token', /gl(?:pat|dt|rt|ptt|cbt|oas|agent)-/, /[\w-]{20,}(?:\.\w\w\.\w{9})?/],
    ['an AWS access key', /AKIA|ASIA/, /[A-Z0-9]{16}\b/],
    ['an AWS Bedrock key', /ABSK|bedrock-api-key-/, /[A-Za-z0-9+/]{100,}=*/],
    ['a Google API key', /AIza/, /[\w-]{35}/],
    ['a Google API key', /AQ\./, /(?=[\w-]{0,60}[\d-])(?=[\w-]{0,60}[a-z])[\w-]{30,}/],
    ['a Google OAuth secret', /GOCSPX-|ya29\./, /[\w-]{28,}/],
    ['a Slack token', /(?:xox[abeprs]|xapp)-/, /\d[A-Za-z0-9-]{18,}/],
    ['a Slack webhook', /hooks\.slack\.com\/services\//, /T\w+\/B\w+\/\w{20,}/],
    ['a Stripe key', /[sr]k_live_|whsec_/, /[A-Za-z0-9]{20,}/],
    ['an npm token', /npm_/, /[A-Za-z0-9]{36}\b/],
    ['a PyPI token', /pypi-Ag/, /[\w-]{50,}/],
    ['a RubyGems key', /rubygems_/, /[0-9a-f]{48}/],
    ['a Docker token', /dckr_[po]at_/, /[\w-]{27,}/],
    ['a Hugging Face token', /hf_/, /[A-Za-z0-9]{34,}\b/],
    ['a SendGrid key', /SG\./, /[\w-]{22}\.[\w-]{43}/],
    ['a Vault token', /hv[sb]\./, /(?=[\w-]{0,60}\d)[\w-]{24,}/],
    ['an API key', /gsk_|xai-|pplx-|csk-|r8_|do[por]_v1_|shp(?:at|ss|ca)_|sbp_|lin_api_|ntn_/, /[A-Za-z0-9]{32,}/],
    ['an API key', /nvapi-|sb_secret_/, /(?=[\w-]{0,60}\d)[\w-]{30,}/],
    ['an API key', /(?<![_-])sk-(?!test)/, /(?=[\w-]{0,200}[A-Za-z0-9]{16})(?=[\w-]{0,200}\d)[\w-]{20,}/],
];
/** A token starts a word, or follows an escape such as `\n` or `%3D`. */
const BOUNDARY = String.raw `(?:\b|(?<=_|\\[nrt]|%[0-9A-F]{2}))`;
const TOKEN = new RegExp(`${BOUNDARY}(?:${FORMATS.map(([, start, rest]) => `((?:${start.source})${rest.source})`).join('|')})`, 'g');
/** The start of a token, at the end of a text. */
const CUT_TOKEN = new RegExp(String.raw `\b(?:${FORMATS.map(([, start]) => start.source).join('|')})(?=[\w.-]*\d)[\w.-]{8,}$`);
const ASSIGNED = /(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|account[_-]?key)(?:[_-]?(?:key|value))?["'`\]]{0,2}(?:[ \t]{0,4}:[ \t]{0,4}&?\w{3,6})?[ \t]{0,4}(?::=|=>|[=:])\s{0,4}(["'`]?)([\w+/=.~!@#%^&*-]{16,200})(?:\1(?![\w(+/=.~!@#%^&*[{<$-]))/gi;
const IN_URL = /:\/\/[^\s:/@]{1,100}:([^\s:/@${}<>]{12,200})@(?!localhost|127\.|[\w.-]*example\b)/g;
/** A lock file lists each package with its checksum, and a package may be called `JSONWebToken`. */
const CHECKSUM = /^(?:Token|Secret|Password): [0-9a-f]{40}$|["' ]sha\d+-/;
/** The last one is the subject 1234567890 of the sample JSON Web Token. */
const PLACEHOLDER = /\*\*\*|example|placeholder|your[_-]|dummy|fake|sample|redacted|change[_-]?me|replace[_-]?me|not[_-]?a?[_-]?real|xxxxx|0{12}|eyJzdWIiOiIxMjM0NTY3ODkw/i;
/** The credentials that a text gives away by their form. */
function credentialsIn(text) {
    const found = [...text.matchAll(KEY_START)].map(([value]) => ({ kind: 'a private key', value }));
    for (const [value, ...groups] of text.matchAll(TOKEN))
        found.push({ kind: FORMATS[groups.indexOf(value)][0], value });
    for (const [pair, , value = ''] of text.matchAll(ASSIGNED)) {
        if (looksRandom(value) && !CHECKSUM.test(pair))
            found.push({ kind: 'a secret value', value, byName: true });
    }
    for (const [, value = ''] of text.matchAll(IN_URL))
        if (looksRandom(value))
            found.push({ kind: 'a password in a URL', value });
    return found.filter(({ value }) => !PLACEHOLDER.test(value));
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
/** Every private key has one of these in it, which makes a quick first test. */
const KEY_MARKS = ['PRIVATE KEY', 'PuTTY-User-Key-File-', 'AGE-SECRET-KEY-1'];
const BEGIN = '-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----';
// A header alone is what a parser or a manual has. A key has a body too, perhaps inside a string literal.
const PRIVATE_KEY = new RegExp([
    String.raw `^\s*${BEGIN}`,
    String.raw `${BEGIN}[^]{0,200}?[A-Za-z0-9+/]{40}`,
    String.raw `${BEGIN}(?:\\[nr]|[\s\w+/=-]){16,200}?-----END`,
    String.raw `^PuTTY-User-Key-File-\d`,
    'AGE-SECRET-KEY-1[0-9A-Z]{50}',
].join('|'));
function holdsPrivateKey(text) {
    return PRIVATE_KEY.test(text);
}
const ARMOUR = /(PRIVATE KEY(?: BLOCK)?-----|^Private-Lines: \d+)((?:(?!PRIVATE KEY|Private-Lines)[^]){0,20000}?)(?=-----END|^Private-MAC)/gm;
/** Base64 that is long, or is all that a line or a string holds. */
const KEY_LINE = /(?:[\w+/=]|\\\/){20,}|(?<=(?:^|["'`]|\\n)[\s#*>]{0,40})[\w+/=]+(?=[ \t]{0,40}(?:$|["'`\\]))|[\w+/=]+\s{0,40}(?![^])/gm;
const LONG_BASE64 = /(?:[A-Za-z0-9+/=]|\\\/){32,}/g;
/**
 * A text that holds a private key, with the key blanked out and every line in its place. What stands between the key's
 * first and last lines is not blanked wholesale, or two comments could hide a program.
 */
function withoutPrivateKeys(text) {
    const blank = (run) => run.replace(/\S+/, '⟦withheld⟧');
    return text
        .replace(ARMOUR, (_, begin, body) => begin + body.replace(KEY_LINE, blank))
        .replace(LONG_BASE64, run => (/[\d+]/.test(run) ? blank(run) : run));
}


/***/ }),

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


/***/ })

};
