export const id = 8909;
export const ids = [8909];
export const modules = {

/***/ 2020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   Hq: () => (/* binding */ tokensInBytes),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   gG: () => (/* binding */ inTurns),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** Cuts text to at most `limit` UTF-16 units, never inside a character. */
function shorten(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** The first few of a list, for a message. */
function someOf(names, most = 5) {
    return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
/** Joins the parts that are present as paragraphs. */
function sections(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** Text as one word for the shell. */
function shellWord(text) {
    return /^[\w./:@+=,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
/** Gives nothing for text that is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text.trim());
    }
    catch {
        return undefined;
    }
}
/** The fields of an object of unknown shape. Anything else has none. */
function fieldsOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}
/** Estimates tokens without a tokenizer, which would double the start-up time and fit one provider only. */
function estimateTokens(text) {
    return tokensInBytes(Buffer.byteLength(text));
}
function tokensInBytes(bytes) {
    return Math.ceil(bytes / 3.5);
}
/** Does the work only if `memory` has no result for the key yet. */
function remembered(memory, key, work) {
    if (!memory.has(key))
        memory.set(key, work());
    return memory.get(key);
}
/** A pattern that matches what any of these does, in either letter case. */
function anyOf(...patterns) {
    return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}
/** Takes the first of each list, then the second of each, and so on, so that a long list does not crowd out the others. */
function inTurns(lists) {
    const ranked = [...lists].flatMap(list => list.map((item, turn) => ({ item, turn })));
    return ranked.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}
function sha256(text, encoding = 'hex') {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest(encoding);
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

/***/ 8909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyMasked: () => (/* binding */ applyMasked),
/* harmony export */   guardFiles: () => (/* binding */ guardFiles),
/* harmony export */   guardOf: () => (/* binding */ guardOf)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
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
