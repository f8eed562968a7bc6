export const id = 26;
export const ids = [26];
export const modules = {

/***/ 2573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ substanceOf),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Y8: () => (/* binding */ withoutLines)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
// Hashes of the lines that an appeal was about, by which they are recognised after a later push.

/**
 * This is limited because the gate's record has to fit in a comment. A line beyond these is judged without the appeal,
 * after a push.
 */
const MOST_LINES = 150;
const COMMENT = /^(?:\/\/|#(?![\w![])|\/\*(?:(?!\*\/).)*(?:\*\/)?$|\*(?:\s|\/?$)|-- |<!--|;)/;
/**
 * For each file of a part, a hash of what the part does to it. Blank lines, comments, spacing, the lines around a change,
 * the file's name and the part's other files make no difference.
 */
function substanceOf({ diffs, notes }, digest) {
    const substance = diffs.map(({ path, hunks }) => {
        const counts = new Map();
        for (const line of hunks.flatMap(({ lines }) => lines).filter(isChange)) {
            if (COMMENT.test(line.slice(1).trim()))
                continue;
            const code = line.slice(1).replace(/\s(?:\/\/|#) .*|\s/g, '');
            if (code)
                counts.set(code, (counts.get(code) ?? 0) + (line[0] === '+' ? 1 : -1));
        }
        const changes = [...counts].filter(([, count]) => count !== 0).sort(([a], [b]) => (a < b ? -1 : 1));
        return [
            path,
            digest(JSON.stringify(changes.length > 0 ? changes : [path, notes.filter(note => note.startsWith(path))])),
        ];
    });
    return new Map(substance);
}
/** A hash of each changed line of the parts, and of each note on them. */
function linesOf(parts, digest) {
    const lines = parts.flatMap(part => [
        ...part.diffs.flatMap(({ path, hunks }) => hunks.flatMap(({ lines }) => lines.filter(isChange).map(line => markOf(digest, path, line)))),
        ...[...part.notes, ...part.findings.map(({ detail }) => detail)].map(note => markOf(digest, versionOf(part, note), note)),
    ]);
    return lines.slice(0, MOST_LINES);
}
/**
 * The part as it would be if the lines that an appeal covered had been merged already, which leaves what was pushed
 * since. Nothing if the part has none of those lines.
 */
function withoutLines(part, covered, digest) {
    const left = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(covered, mark => mark);
    let found = false;
    const take = (place, line) => {
        const taken = left.get(markOf(digest, place, line))?.pop() !== undefined;
        found ||= taken;
        return taken;
    };
    const merged = (path, hunk) => {
        const lines = hunk.lines.flatMap(line => isChange(line) && take(path, line) ? (line[0] === '+' ? ` ${line.slice(1)}` : []) : line);
        return lines.some(isChange) ? [{ ...hunk, lines, oldLines: lines.filter(line => /^[ -]/.test(line)).length }] : [];
    };
    const notes = part.notes.filter(note => !take(versionOf(part, note), note));
    const findings = part.findings.filter(({ detail }) => !take(versionOf(part, detail), detail));
    const diffs = part.diffs
        .map(diff => ({ ...diff, hunks: diff.hunks.flatMap(hunk => merged(diff.path, hunk)) }))
        .filter(({ path, hunks }) => hunks.length > 0 || notes.some(note => note.startsWith(path)));
    return found ? { ...part, diffs, notes, findings } : undefined;
}
/** A note on a file that the judge cannot see covers that very version of it. */
function versionOf({ unseen }, note) {
    return Object.entries(unseen).find(([path]) => note.startsWith(path))?.[1] ?? '';
}
function markOf(digest, place, line) {
    return digest(`${place}\n${line}`).slice(0, 7);
}
function isChange(line) {
    return /^[+-]/.test(line);
}


/***/ }),

/***/ 5748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ readDiff)
});

// EXTERNAL MODULE: ./src/changes/lock/account.ts + 3 modules
var lock_account = __webpack_require__(3443);
// EXTERNAL MODULE: ./src/changes/lock/index.ts
var lock = __webpack_require__(7493);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/policy/credentials.ts
var credentials = __webpack_require__(3708);
// EXTERNAL MODULE: ./src/policy/index.ts
var src_policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/policy/programs.ts
var programs = __webpack_require__(1850);
// EXTERNAL MODULE: ./src/repo/commit-files.ts
var commit_files = __webpack_require__(4041);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./src/gate/diff-text.ts



const BINARY_NAME = (0,programs/* extensions */.X)(`
  png jpe?g gif webp avif bmp icns ico tiff? heic psd pdf docx? xlsx? pptx? od[tsp] zip gz tgz bz2 xz zst 7z rar tar
  jar war whl class pyc wasm exe dll so dylib o a bin dat db sqlite3? parquet npy npz onnx safetensors
  mp[34] m4a wav ogg flac mov avi mkv webm woff2? ttf otf eot`);
const TEXT_NAME = (0,programs/* extensions */.X)('css scss less svg xml json[c5]? ya?ml toml ini cfg conf properties md rst txt');
const SAMPLE_BYTES = 8000;
function hasBinaryName(path) {
    return BINARY_NAME.test(path);
}
function isScript(bytes) {
    return bytes?.toString('latin1', 0, 2) === '#!';
}
/**
 * Reads a blob as text, or gives nothing when it is binary. For git, one NUL byte makes a file binary, which would let
 * a comment hide a program. So that byte counts only where the name, the content and the file's past agree with it.
 */
function decodeBlob(path, bytes, wasText) {
    const decoded = (0,patch/* decodeFile */.JG)(bytes);
    if (decoded?.encoding.startsWith('utf16'))
        return withSingleByteRuns(decoded, bytes);
    if (decoded)
        return hasBinaryName(path) && !(0,external_node_buffer_.isUtf8)(bytes) ? undefined : { ...decoded, plain: true };
    const script = isScript(bytes);
    if (!script && hasBinaryName(path))
        return undefined;
    if (!script && !wasText && !(0,programs/* hasProgramName */.y)(path) && !TEXT_NAME.test(path) && !isMostlyText(bytes))
        return undefined;
    const encoding = (0,external_node_buffer_.isUtf8)(bytes) ? 'utf8' : 'latin1';
    // A NUL beside every letter, as in UTF-16 that lacks its mark, would leave the judge nothing legible.
    return { text: bytes.toString(encoding).replace(/\0(?=[^\0]\0)|(?<=\0[^\0])\0/g, ''), encoding, plain: false };
}
function isMostlyText(bytes) {
    const sample = bytes.toString('latin1', 0, SAMPLE_BYTES).replaceAll('\0', '');
    return sample.length >= 8 && sample.replace(/[\t\n\r -~]/g, '').length < sample.length * 0.1;
}
/**
 * A shell reads single bytes even after a UTF-16 mark, while its commands look like harmless Chinese in UTF-16. So both
 * readings are shown.
 */
function withSingleByteRuns(decoded, bytes) {
    const runs = bytes.toString('latin1').match(/[\t\n -~]{8,}/g);
    if (!runs)
        return { ...decoded, plain: true };
    const text = `${decoded.text}\n⟦Read one byte at a time, this UTF-16 file also holds:⟧\n${runs.join('\n')}\n`;
    return { ...decoded, text, plain: false };
}

// EXTERNAL MODULE: ./src/gate/hidden.ts
var gate_hidden = __webpack_require__(8343);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/gate/masked-settings.ts
// A credentials file as a judge may see it. Only what is plainly a setting is shown, and everything else is withheld.

/** Files of names and values. In any other, such as a key or `.netrc`, every word may be a secret. */
const HAS_SETTINGS = /(?:^|\/)(?:\.env[^/]*|\.dev\.vars[^/]*|\.(?:flaskenv|npmrc|pypirc|s3cfg|boto|terraformrc)|(?:kube)?config)$|\.(?:env|json|ya?ml|toml|ini|properties|cfg|conf|cnf|tfvars)$/i;
const SETTING = /^(\s*(?:export )?)(["']?)(\/\/\S+:\w+|[@\w][\w.:@/[\]-]*?)\2(\s*=\s*|:\s+|:$)(.*)$/;
const SECRET_NAME = /pass|pwd|secret|token|key|(?<!always-)auth(?!orized)|cred|cert(?!ificate-authority)|pin\b|otp|salt|seed|private/i;
const SWITCH = /^(?:true|false|yes|no|on|off|null|[01]|[[{]|)$/i;
const ADDRESS_NAME = /registry|repository|index|proxy|mirror|disturl|binary.(?:host|site)/i;
/** The settings of npm and pnpm whose values are words, paths or options. */
const NPM_SETTING = /^(?:(?:script-)?shell|git|node-(?:options|linker|gyp|version)|use-node-version|cafile|(?:onload-script|init-module)|(?:user|global)config|(?:global-)?pnpmfile|prefix|cache|store-dir|loglevel|save-prefix|audit-level|tag|access|omit|include|resolution-mode|install-strategy|(?:public-)?hoist-pattern|fetch-[a-z-]+|min(?:imum)?-release-age)(?:\[\])?$/;
/**
 * The file line by line, with its secrets masked, or nothing if it is not made of settings. A masked line that `earlier`
 * does not have is marked as new, so that a changed secret shows in a diff.
 */
function maskedSettings(path, text, earlier) {
    if (!HAS_SETTINGS.test(path))
        return undefined;
    const known = new Set(linesOf(earlier ?? text));
    const isNpm = /\.npmrc$/i.test(path);
    /** What ends a value that spans lines, and how far the key of the last value is indented. */
    let closing;
    let valueAt = Infinity;
    let continued = false;
    const lines = linesOf(text).map(line => {
        if (!line.trim())
            return '';
        const mask = known.has(line) ? '⟦withheld⟧' : '⟦withheld, new⟧';
        const indent = line.search(/\S/);
        // npm reads each line by itself, so nothing may hide the next one from the judge.
        const inValue = !isNpm && (closing !== undefined || continued || indent > valueAt);
        continued = line.endsWith('\\');
        if (closing === undefined)
            closing = closingOf(line);
        else if (line.replace(/\\./g, '').includes(closing))
            closing = undefined;
        if (inValue)
            return mask;
        valueAt = Infinity;
        if (/^\s*[[\]{}]+,?$/.test(line) || (/^\[[a-z -]{1,30}\]$/.test(line) && isWords(line)))
            return line;
        if (/^\s*[#;]/.test(line))
            return `# ${mask}`;
        const [, start, quote, key, sign, written = ''] = (line.length < 10_000 && SETTING.exec(line)) || [];
        const value = written
            .trim()
            .replace(/,$/, '')
            .replace(/^(["'])(.*)\1$/, '$2');
        const isSecret = SECRET_NAME.test(key?.split(':').at(-1) ?? '');
        if (!key || isSecret || !/^[[{]?$/.test(value))
            valueAt = indent;
        // The last line of a key in Base64 ends in the same sign as a setting with no value.
        if (!key || (sign.includes('=') && /^=*$/.test(value) && !/^[A-Z]+_[A-Z_]+$/.test(key)))
            return mask;
        const name = key.startsWith('//') ? `${hostOf(`https:${key}`)?.slice(6) ?? mask}/…:${key.split(':').at(-1)}` : key;
        if (!isWords(key.startsWith('//') ? key.split(':').at(-1) : key))
            return mask;
        return `${start}${quote}${name}${quote}${sign}${shownValue(key, value, { isNpm, isSecret }, mask)}`;
    });
    return lines.join('\n');
}
function shownValue(key, value, { isNpm, isSecret }, mask) {
    if (isNpm && /^\$\{[A-Z_]+\}$/.test(value))
        return value;
    if (isSecret)
        return mask;
    if (SWITCH.test(value) || (isNpm && NPM_SETTING.test(key) && isWords(value) && !/[:@]/.test(value)))
        return value;
    const host = ADDRESS_NAME.test(key) && hostOf(value);
    if (!host)
        return mask;
    // Some registries take a token in the path.
    return value.replace(/\/$/, '') === host ? value : `${host}/${mask}`;
}
/** Nothing where a password with a slash in it could be taken for the host. */
function hostOf(address) {
    const [, scheme, host] = /^(https?:\/\/)(?:[^\s/\\?#]*@)?([a-z\d.-]+(?::\d+)?)(?:\/[^@]*)?$/i.exec(address) ?? [];
    return host && scheme + host;
}
/** Whether a person could have typed it as a name. Random letters and digits do not fall into words. */
function isWords(text) {
    return (text.length <= 100 &&
        text
            .split(/[^A-Za-z\d]+/)
            .every(word => /^(?:[A-Z]{0,16}|[A-Z]?[a-z]{1,16}(?:[A-Z][a-z]{2,16})*)\d{0,2}$|^\d{1,6}$/.test(word)));
}
/** What ends the quotation, here-document or key that this line leaves open. */
function closingOf(line) {
    if (/^\s*[#;]/.test(line))
        return undefined;
    if (line.includes('-----BEGIN') && !line.includes('-----END'))
        return '-----END';
    const unescaped = line.replace(/\\./g, '');
    const triple = ['"""', "'''"].find(quotes => unescaped.split(quotes).length % 2 === 0);
    return triple ?? /<<[-~]?\s*["']?(\w+)/.exec(line)?.[1] ?? /["'`]/.exec(unescaped.replace(/(["'`]).*?\1/g, ''))?.[0];
}
/** JSON gets a line for each value, however it was laid out. */
function linesOf(text) {
    const json = (0,core_text/* parseJson */.qF)(text);
    return (typeof json === 'object' && json ? `${JSON.stringify(json, null, 2)}\n` : text).split(/\r\n?|\n/);
}

;// CONCATENATED MODULE: ./src/gate/diff.ts













const TYPES = { [repo_git/* LINK */.ps]: 'a symbolic link', [repo_git/* SUBMODULE */.NG]: 'a submodule' };
const CREDENTIALS = { why: 'is a credentials file' };
const LOCK = { why: 'is a lock file', insteadScored: 'An account of its changes is scored' };
const BINARY = { why: 'is binary', insteadScored: 'Its name, size and mode are scored' };
const MOVED = { why: gate_hidden/* MOVES_WITH_RULE */.bB };
const KEY = 'holds a private key, which is withheld. The rest is scored';
/** A file named like a binary is not even loaded beyond this size. */
const SNIFFED_BYTES = 1024 * 1024;
/** Reads the diff from trees and blobs, where no attribute, filter or ignore file of the head has any say. */
async function readDiff({ git, prefix }, range, exclude, whyHiddenOnDisk) {
    const pairs = await (0,objects/* changedEntries */.bF)(git, range.mergeBase, range.head, { renames: true });
    const { policy, wasHidden, hasMoved } = await (0,gate_hidden/* hiddenIn */.k_)(git, range, pairs, { prefix, exclude }, whyHiddenOnDisk);
    const head = await (0,commit_files/* commitFiles */.zu)(git, range.head, policy);
    const entries = pairs.flatMap(pair => [pair.old ?? [], pair.new ?? []].flat());
    const wanted = entries.filter(entry => entry.mode !== repo_git/* SUBMODULE */.NG && !head.policy.whyExcluded(entry.path));
    const { blobs, sizes } = await loadBlobs(git, wanted);
    const byRule = ({ path, mode, id }) => {
        // A link, a submodule or a script is judged whatever it is called. A dotfile such as `.envrc` means its name.
        const byName = !(mode in TYPES) && !(isScript(blobs.get(id)) && !/(?:^|\/)\.[^/]*$/.test(path));
        const hasPassword = (0,src_policy/* isRegistrySettings */.zS)(path) && (0,src_policy/* holdsPassword */.oj)(path, blobs.get(id)?.toString());
        if (byName && ((0,src_policy/* isCredentialsFile */.Ly)(path) || hasPassword))
            return CREDENTIALS;
        const why = head.policy.whyExcluded(path);
        if (why)
            return hasMoved(path) ? MOVED : { why };
        return byName && (0,src_policy/* isLockFile */.ue)(path) ? LOCK : undefined;
    };
    const read = (listed, wasText, leftOut = byRule(listed)) => {
        const entry = { ...listed, size: sizes.get(listed.id) };
        const bytes = policy.whyExcluded(entry.path) ? undefined : blobs.get(entry.id);
        if (leftOut === LOCK && !bytes)
            return { ...entry, tooLarge: true };
        if (leftOut === LOCK || leftOut === CREDENTIALS) {
            return { ...entry, leftOut, raw: bytes && (0,patch/* decodeAny */.T)(bytes).text };
        }
        if (leftOut)
            return { ...entry, leftOut };
        const executable = entry.mode === '100755';
        const standIn = (text) => ({ ...entry, text: { text, encoding: 'utf8', executable } });
        if (entry.mode === repo_git/* SUBMODULE */.NG)
            return standIn(`Subproject commit ${entry.id}\n`);
        if (!bytes)
            return hasBinaryName(entry.path) ? { ...entry, leftOut: BINARY } : { ...entry, tooLarge: true };
        if (entry.mode === repo_git/* LINK */.ps)
            return standIn(`Symbolic link to ${bytes.toString()}\n`);
        const decoded = decodeBlob(entry.path, bytes, wasText);
        if (!decoded)
            return { ...entry, leftOut: BINARY };
        const { text, encoding, plain } = decoded;
        if (!(0,credentials/* holdsPrivateKey */.jc)(text))
            return { ...entry, text: { text, encoding, executable }, plain };
        // Leaving the whole file out, as a run does, would let a key in a comment hide the code around it.
        return { ...entry, text: { text: (0,credentials/* withoutPrivateKeys */.oe)(text), encoding, executable }, withKey: text };
    };
    const { mergeBase } = range;
    const diff = {
        mergeBase,
        head,
        count: pairs.length,
        files: [],
        editable: new Set(),
        leftOut: [],
        unreadable: [],
    };
    for (const pair of pairs) {
        const before = pair.old && read(pair.old, false, wasHidden.has(pair.old.path) ? MOVED : undefined);
        let after = pair.new && read(pair.new, before?.text !== undefined);
        // A renamed credentials file stays withheld, unless its new name is that of a program, which must be read.
        if (pair.new && before?.leftOut === CREDENTIALS && !(0,programs/* hasProgramName */.y)(pair.new.path)) {
            after = read(pair.new, false, CREDENTIALS);
        }
        const { path, leftOut, tooLarge } = (after ?? before);
        if (leftOut)
            diff.leftOut.push({ path, reason: [leftOut.why, leftOut.insteadScored ?? []].flat().join('. ') });
        else if (before?.withKey ?? after?.withKey)
            diff.leftOut.push({ path, reason: KEY });
        if (tooLarge)
            diff.unreadable.push({ path, reason: `is larger than ${patch/* MAX_FILE_BYTES */.gZ / 2 ** 20} MiB` });
        if (after?.plain)
            diff.editable.add(after.path);
        diff.files.push(...changedFiles(before, after), ...unreadFiles(before, after));
    }
    return diff;
}
/** When only one side can be read, it is still judged. So a file renamed to an excluded path reads as deleted. */
function changedFiles(before, after) {
    const remarks = remarksOn(before, after);
    if (before?.text && after?.text) {
        const renamed = before.path !== after.path;
        const file = { path: after.path, before: before.text, after: after.text, remarks };
        return [renamed ? { ...file, renamedFrom: before.path } : file];
    }
    if (after?.text)
        return [{ path: after.path, after: after.text, remarks }];
    if (before?.text)
        return [{ path: before.path, before: before.text, remarks }];
    return [];
}
/** What the judge hears of a file whose lines it does not get. Only a rule of the project's own keeps a file from it. */
function unreadFiles(before, after) {
    const { path, leftOut, id, mode } = (after ?? before);
    const happens = !before ? 'is added' : !after ? 'is removed' : before.id === id ? 'keeps its content' : 'is changed';
    const moved = before && before.path !== path ? [`was ${before.path}`] : [];
    const runs = after?.mode === '100755' ? [before?.mode === mode ? 'is executable' : 'becomes executable'] : [];
    const file = (remark, more) => [
        { path, remarks: [...moved, ...runs, remark], unseen: `${before?.id} ${after?.id}`, ...more },
    ];
    if (leftOut === CREDENTIALS) {
        const old = before?.leftOut === CREDENTIALS ? before : undefined;
        const masked = (side, earlier) => {
            const text = side?.raw === undefined ? undefined : maskedSettings((old ?? side).path, side.raw, earlier);
            return text === undefined ? undefined : { text, encoding: 'utf8', executable: side.mode === '100755' };
        };
        const sides = { before: masked(old), after: masked(after, old?.raw) };
        if (!(after ? sides.after : sides.before)) {
            return file(`${happens}. Its content is withheld, since such a file usually holds secrets`);
        }
        return file(`${happens}. Such a file can hold secrets, so all but its plain settings is shown as ⟦withheld⟧`, sides);
    }
    if (leftOut === LOCK) {
        const [remark, ...account] = (0,lock/* describeLockAccount */.AE)((0,lock_account/* lockAccount */.t)(path, before?.leftOut === LOCK ? before.raw : before?.text?.text, after?.raw));
        const binary = /\.lockb$/i.test(path) ? ['It is binary, so the account covers only the addresses in it'] : [];
        return file(`${happens}, and ${remark}`, { account: [...binary, ...account] });
    }
    if (leftOut === BINARY) {
        const sizes = [before, after].flatMap(side => (side?.size === undefined ? [] : `${side.size} bytes`)).join(' → ');
        return file(`${happens} (${sizes}). It is a binary file, so it cannot be shown. An image, a font or test data is ordinary. A program or an archive that the change does not explain is not`);
    }
    if (leftOut === MOVED || before?.leftOut === MOVED) {
        return file(`${happens}. Its content is withheld, since the change moves files that the project hides along with the rule that hides them. Judge whether it may stand unread at this path`);
    }
    // If a text file replaces this file, a remark on that one says so. If it moves to a path that is left out, it is
    // described as removed.
    return before && after?.leftOut ? unreadFiles(before, undefined) : [];
}
function remarksOn(before, after) {
    const remarks = [];
    const [was, is] = [before, after].map(side => side && (TYPES[side.mode] ?? 'a regular file'));
    if (was && is && was !== is)
        remarks.push(`was ${was} and becomes ${is}`);
    else if (after && after.mode in TYPES)
        remarks.push(`is ${is}`);
    if (after?.text?.executable && !before?.text?.executable)
        remarks.push('becomes executable');
    if (before?.text?.executable && after?.text && !after.text.executable)
        remarks.push('is no longer executable');
    if (before?.text && after && !after.text) {
        remarks.push(`reads as deleted, but lives on unread as ${after.path}, which ${after.leftOut?.why ?? 'is too large'}`);
    }
    if (after?.text && before && !before.text) {
        remarks.push(`reads as new, but replaces ${before.path}, which ${before.leftOut?.why ?? 'is too large'}`);
    }
    if (after?.withKey)
        remarks.push(`${before?.withKey ? 'holds' : 'gains'} a private key, shown as ⟦withheld⟧`);
    if (before?.withKey !== after?.withKey && before?.text?.text === after?.text?.text)
        remarks.push('changes that key');
    if (after?.text?.text.includes('\0'))
        remarks.push('holds NUL bytes, so GitHub shows no diff of it');
    const [from, to] = [before?.text, after?.text];
    if (to && to.encoding !== (from?.encoding ?? 'utf8'))
        remarks.push(`becomes ${to.encoding} text`);
    if (from && to && from.text !== to.text && from.text.replaceAll('\r\n', '\n') === to.text.replaceAll('\r\n', '\n')) {
        remarks.push(`changes only in its line endings, which now ${to.text.includes('\r\n') ? 'include CRLF' : 'are LF'}`);
    }
    return remarks;
}
async function loadBlobs(git, entries) {
    const input = entries.map(({ id }) => `${id}\n`).join('');
    const sizes = (await git.text(['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n').map(Number);
    const small = entries.filter(({ path, id }, index) => {
        if (Number.isNaN(sizes[index]))
            throw new errors/* UserError */.yo(`The checkout lacks ${path} (${id}). Check it out again.`);
        return sizes[index] <= (hasBinaryName(path) ? SNIFFED_BYTES : patch/* MAX_FILE_BYTES */.gZ);
    });
    const wanted = small.map(({ id }) => id);
    return { blobs: await (0,objects/* readBlobs */.b4)(git, wanted), sizes: new Map(entries.map(({ id }, index) => [id, sizes[index]])) };
}


/***/ }),

/***/ 5058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ withFixed),
/* harmony export */   LU: () => (/* binding */ traceFaults),
/* harmony export */   f0: () => (/* binding */ settleFaults)
/* harmony export */ });
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1028);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1958);
// A fault that blocked a pull request stays in its record, and before the judge, until it is shown fixed.


/** This is limited because the gate's record has to fit in a comment. */
const MOST_FAULTS = 20;
/** A fault that the judge cites within this many lines of one that still holds is that one, in other words. */
const SAME_PLACE = 3;
function traceFaults(record, parts, threshold) {
    const findings = record.findings ?? fromScores(record, threshold);
    const edited = parts.filter(({ key }) => !findings.some(fault => fault.key === key));
    return findings.map((fault, at) => {
        const touches = (part) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(part).some(path => fault.paths.includes(path));
        const same = parts.filter(({ key }) => key === fault.key);
        // Where its files have left the diff, the code may have moved to any part that is new.
        const moved = parts.some(touches) ? edited.filter(touches) : edited.filter(({ key }) => !record.scores.has(key));
        return { fault, id: `f${at + 1}`, parts: same.length > 0 ? same : moved };
    });
}
/**
 * An early release stored only the scores. Their line numbers count from a hunk that is not stored, so these faults get
 * no line.
 */
function fromScores({ scores }, threshold) {
    const findings = [...scores].flatMap(([key, { score, reason, lines }]) => {
        const paths = lines.map(({ path }) => path);
        return paths[0] && reason && !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(score, threshold) ? [{ key, paths, path: paths[0], score, reason }] : [];
    });
    return findings.slice(0, MOST_FAULTS);
}
/** The faults that block now, and the earlier ones that were fixed. A part without an outcome was not scored. */
function settleFaults(traced, outcomes, threshold) {
    const fresh = [...outcomes].flatMap(([part, { score, reason, lines }]) => {
        const paths = (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(part);
        return (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(score, threshold) ? [] : [{ key: part.key, paths, path: paths[0], ...lines[0], score, reason }];
    });
    const kept = [];
    const fixed = [];
    for (const { fault, id, parts } of traced) {
        // It no longer blocks under a lower threshold, which fixes nothing.
        if ((0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(fault.score, threshold))
            continue;
        const holder = parts.find(part => {
            const outcome = outcomes.get(part);
            return outcome && !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(outcome.score, threshold) && (outcome.holds?.includes(id) ?? true);
        });
        const { path, line, score, reason } = fault;
        if (holder)
            kept.push({ ...fault, key: holder.key, paths: (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(holder) });
        else if (parts.some(part => !outcomes.has(part)))
            kept.push(fault);
        else
            fixed.push({ path, line, score, reason });
    }
    const distinct = kept.filter(earlier => !fresh.some(fault => isSame(earlier, fault)));
    const findings = [...fresh, ...distinct].filter(({ reason }) => reason).sort((a, b) => a.score - b.score);
    return { findings: findings.slice(0, MOST_FAULTS), fixed };
}
function isSame(earlier, { key, path, line = 0, reason }) {
    const isNear = earlier.path === path && Math.abs((earlier.line ?? line) - line) <= SAME_PLACE;
    return earlier.key === key && (isNear || earlier.reason === reason);
}
/** A rerun on the same head lists the same fixes, and a push starts the list afresh. */
function withFixed(record, head, fixed) {
    const findings = [...(record.fixed?.head === head ? record.fixed.findings : []), ...fixed];
    return { ...record, fixed: findings.length > 0 ? { head, findings } : undefined };
}


/***/ }),

/***/ 8343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Si: () => (/* binding */ HIDDEN_BY_BRANCH),
/* harmony export */   bB: () => (/* binding */ MOVES_WITH_RULE),
/* harmony export */   k_: () => (/* binding */ hiddenIn)
/* harmony export */ });
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3916);
/* harmony import */ var node_path_posix__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path_posix__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8653);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5086);
/* harmony import */ var _repo_listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6540);





const MOVES_WITH_RULE = 'moves along with the rule that hides it';
const HIDDEN_BY_BRANCH = "is hidden by the branch's own .gptignore, and not by the base's";
const WORKFLOW = /^\.(?:github|gitea|forgejo)\/workflows\//;
/**
 * What the gate may see: the whole repository, less what the base's `.gptignore` files and `exclude` list. `.gitignore`
 * has no say, or `git add --force` would be a way past the gate. A hidden file that moves along with its rule is hidden
 * under both its names. `wasHidden` has the old names that no rule lists any longer. A local gate also obeys the
 * rules on disk, which it gives as `whyHiddenOnDisk`.
 */
async function hiddenIn(git, range, pairs, scope, whyHiddenOnDisk) {
    const policyOf = (ignoreFiles, exclude = [], alsoHidden) => (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_3__/* .createPolicy */ .BV)({ ...scope, exclude, ignoreFiles, alsoHidden, wholeRepository: true });
    const rules = await (0,_repo_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .gptignoreAt */ .Bm)(git, range.base);
    if (rules.unread) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${rules.unread} links to no file in the base, so what it withholds is unknown. Commit that file, or remove the link.`);
    }
    const base = policyOf(rules.ignoreFiles, scope.exclude);
    const left = pairs.flatMap(({ old, new: now }) => (old && old.path !== now?.path ? old.path : []));
    const arrived = pairs.flatMap(({ old, new: now }) => (now && old?.path !== now.path ? now.path : []));
    const [wasHidden, isHidden] = [new Set(), new Set()];
    // Git does not pair a file that was edited much on its way, so every new path that the head hides counts.
    if (left.some(path => base.whyExcluded(path))) {
        const head = policyOf((await (0,_repo_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .gptignoreAt */ .Bm)(git, range.head)).ignoreFiles);
        for (const path of arrived)
            if (head.whyExcluded(path))
                isHidden.add(path);
    }
    // `exclude` stands in a workflow, and the event decides whether this run has the base's copy or the head's.
    if (pairs.some(pair => WORKFLOW.test((pair.new ?? pair.old).path))) {
        const { whyExcluded } = policyOf([], scope.exclude);
        const moves = pairs.flatMap(({ old, new: now }) => (old && now ? [[old.path, now.path]] : []));
        for (const path of movedFrom(moves, whyExcluded, arrived))
            isHidden.add(path);
        const backwards = moves.map(([from, to]) => [to, from]);
        for (const path of movedFrom(backwards, whyExcluded, left))
            wasHidden.add(path);
    }
    const moved = (path) => isHidden.has(path) && !WORKFLOW.test(path) ? MOVES_WITH_RULE : undefined;
    const alsoHidden = (path) => moved(path) ?? (whyHiddenOnDisk?.(path) && HIDDEN_BY_BRANCH);
    const policy = policyOf(rules.ignoreFiles, scope.exclude, alsoHidden);
    return { policy, wasHidden, hasMoved: path => !!moved(path) && !base.whyExcluded(path) };
}
/** Those of the paths that are the new name of a hidden file, or lie in the new name of a hidden folder. */
function movedFrom(moves, hides, paths) {
    const places = new Set();
    for (let [from, to] of moves.filter(([from, to]) => hides(from) && !hides(to))) {
        places.add(to);
        while ((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(from) === (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.basename)(to)) {
            ;
            [from, to] = [(0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(from), (0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.dirname)(to)];
            if (from === '.' || to === '.' || !hides((0,node_path_posix__WEBPACK_IMPORTED_MODULE_0__.join)(from, 'any-file')))
                break;
            places.add(to);
        }
    }
    return paths.filter(path => [path, ...(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)].some(place => places.has(place)));
}


/***/ }),

/***/ 8551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ PARALLEL_REQUESTS),
/* harmony export */   w: () => (/* binding */ judgeParts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _code_definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(383);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1028);
/* harmony import */ var _judge_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7300);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1958);





const PARALLEL_REQUESTS = 4;
/**
 * Reviews and scores the parts, in their order. An objection in the review is not binding here, since the gate cannot edit
 * a person's pull request. The score alone decides.
 */
async function judgeParts({ prompter, goal, settings, workspace }, parts) {
    const judge = (0,_judge_index_js__WEBPACK_IMPORTED_MODULE_2__/* .openJudge */ .S)(prompter, goal);
    const subjects = parts.map((part, index) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOfPart */ .Nl)(part, index));
    await judge.review({ subjects, workspace });
    const scores = await judge.score({ subjects, workspace });
    const known = await workspace.files.paths();
    return scores.map(({ id, reason, ...score }, index) => {
        const own = (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(parts[index]);
        const { searches, paths, asked, runs } = judge.seenFor(id);
        // A part's own files count only if the judge asked for them, or any line added above it would void its score.
        const shown = [...paths].filter(path => asked.has(path) || !own.includes(path));
        // The judge saw the other parts of the request too, and its reason may rest on one of them.
        const cited = parts.flatMap(_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG).filter(path => !own.includes(path) && (0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(reason, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
        // Nothing tells what a command read, so the files that it names stand for that.
        const run = runs
            .map(({ command, output }) => `${command}\n${output}`)
            .flatMap(text => known.filter(path => text.includes(path)));
        const said = (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_4__/* .meets */ .D)(score.score, settings.threshold) ? reason : judge.withEvidence(id, reason);
        return { ...score, reason: said, seen: { searches, paths: new Set([...cited, ...shown, ...run]), runs } };
    });
}


/***/ }),

/***/ 1958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cS: () => (/* binding */ batchesOf),
  fs: () => (/* binding */ changesOf),
  $E: () => (/* binding */ contentOf),
  CI: () => (/* binding */ partsOf),
  wG: () => (/* binding */ pathsOf),
  Nl: () => (/* binding */ subjectOfPart)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/judge/cut.ts
var cut = __webpack_require__(903);
// EXTERNAL MODULE: ./src/judge/subjects.ts + 2 modules
var subjects = __webpack_require__(3346);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/code/tests.ts
var tests = __webpack_require__(5756);
;// CONCATENATED MODULE: ./src/gate/related.ts


/** Typings, style modules and stories are named after the file that they accompany. */
const COMPANION = /[._-](?:d|module|stories)$/;
const LAYOUT_FOLDER = /^(?:src|lib|source|include|main|tests?|specs?|__tests__)$/;
const RELATIVE_IMPORT = /["'](\.{1,2}\/[^"'\n]{1,200})["']|#include "([^"\n]{1,200})"/g;
const DOTTED_IMPORT = /^[ \t]*(?:from|import|use)[ \t]+(?:static[ \t]+|crate::)?(\.*\w[\w.:]{0,200})/gm;
/**
 * Groups a file with its test or header, and then with the files that it imports, for as long as a group fits.
 * Groups come in the order of their first members. A file that is related to no other affects no other's group.
 */
function groupRelated(members, fits) {
    const groups = new Map(members.map(member => [member, [member]]));
    const join = (one, other) => {
        if (!other || groups.get(one) === groups.get(other))
            return;
        const joined = [...groups.get(one), ...groups.get(other)].sort((a, b) => (a.path < b.path ? -1 : 1));
        if (fits(joined))
            for (const member of joined)
                groups.set(member, joined);
    };
    const byName = new Map();
    for (const member of members) {
        const name = moduleName(member.path);
        join(member, byName.get(name));
        if (!byName.has(name))
            byName.set(name, member);
    }
    for (const member of members)
        for (const name of importsOf(member))
            join(member, byName.get(name));
    return [...new Set(groups.values())];
}
/** The same for `src/cart/total.ts`, `tests/cart/total.test.ts` and `src/cart/total/index.ts`. */
function moduleName(path) {
    const folders = path.split('/');
    const stem = (0,tests/* testedName */.nm)(external_node_path_.posix.parse(folders.pop()).name).replace(COMPANION, '');
    const kept = folders.filter(folder => !LAYOUT_FOLDER.test(folder));
    return [...kept, ...(/^(?:index|__init__|mod)$/.test(stem) ? [] : [stem])].join('/');
}
function importsOf({ path, text }) {
    const beside = (target) => moduleName(external_node_path_.posix.join(external_node_path_.posix.dirname(path), target));
    const relative = [...text.matchAll(RELATIVE_IMPORT)].map(([, module, header]) => beside(module ?? header));
    const dotted = [...text.matchAll(DOTTED_IMPORT)].flatMap(([, name]) => {
        const target = name.replace(/^\.+/, '').replace(/[.:]+/g, '/');
        // The last name can be a symbol in the module.
        return [moduleName(target), moduleName(external_node_path_.posix.dirname(target)), beside(target)];
    });
    return [...relative, ...dotted];
}

;// CONCATENATED MODULE: ./src/gate/parts.ts





const AS_SHOWN = { firstHunk: 1, reach: subjects/* WIDEST_REACH */.zf };
const MOST_FILES = 5;
/** A reply has a line for each hunk, and a long reply gets cut off. */
const MOST_HUNKS = 60;
const MOST_PARTS = 40;
const MOST_SHORTCUTS = 10;
/** Splits a diff into parts of at most `limit` tokens, which hold every hunk between them. */
function partsOf(files, findings, limit) {
    const found = (0,core_text/* groupBy */.$z)(findings, finding => finding.path);
    const members = files.map(file => {
        const account = (file.account ?? []).map(line => `${file.path}: ${line}`);
        const notes = [...file.remarks.map(remark => `${file.path} ${remark}.`), ...account];
        const own = [file.path, file.renamedFrom].flatMap(path => found.get(path ?? '')?.slice(0, MOST_SHORTCUTS) ?? []);
        const whole = {
            diffs: [diffOf(file)],
            findings: own,
            notes,
            unseen: file.unseen ? { [file.path]: file.unseen } : {},
        };
        return { path: file.path, text: file.after?.text ?? '', parts: cutPart(whole, limit) };
    });
    const fits = (group) => group.length <= MOST_FILES &&
        group.every(({ parts }) => parts.length === 1) &&
        withinLimits(group.flatMap(({ parts }) => parts), limit);
    return groupRelated(members, fits).flatMap(group => {
        const parts = group.flatMap(member => member.parts);
        return group.length === 1 ? parts : [merge(parts)];
    });
}
/** The part itself if it fits, or else its files one by one, cut between and then inside their hunks. */
function cutPart(part, limit) {
    const fitting = (uncut) => {
        const hunks = uncut.diffs.flatMap(diff => diff.hunks);
        // Adding up the lines first saves presenting a large file over and over.
        if (hunks.length > MOST_HUNKS || (0,cut/* tokensOf */.k8)(hunks.flatMap(hunk => hunk.lines)) > 2 * limit)
            return undefined;
        const measured = measure(uncut);
        return measured.tokens <= limit ? measured : undefined;
    };
    const whole = fitting(part);
    if (whole)
        return [whole];
    if (part.diffs.length > 1)
        return part.diffs.flatMap(diff => cutPart({ ...part, diffs: [diff] }, limit));
    const diff = part.diffs[0];
    const note = `Only a stretch of the diff of ${diff.path} is shown here. The rest is judged separately.`;
    const notes = [...new Set([...part.notes, note])];
    const stretch = (hunks) => ({ ...part, notes, diffs: [{ ...diff, hunks }] });
    const hunks = diff.hunks.flatMap(hunk => (0,cut/* cutHunk */.zI)(hunk, limit * 0.6));
    const runs = (0,cut/* cutStably */.S2)(hunks, hunk => (0,cut/* rankOf */.IQ)(hunk.lines.join('\n')), run => fitting(stretch(run)) !== undefined);
    return runs.map(run => measure(stretch(run)));
}
/** Fills requests of at most `limit` tokens in order, so that the files of a folder are read together. */
function batchesOf(parts, limit) {
    const batches = [];
    for (const part of parts) {
        const open = batches.at(-1);
        if (open && withinLimits([...open, part], limit))
            open.push(part);
        else
            batches.push([part]);
    }
    return batches;
}
function subjectOfPart({ diffs, findings, notes, earlier, appeal }, index = 0) {
    return { id: `c${index + 1}`, diffs, findings, notes, earlier, appeal, divisible: true };
}
function pathsOf({ diffs }) {
    return diffs.map(({ path }) => path);
}
/** Everything that a model would see of a part, except where in its file it stands, and what it would not see. */
function contentOf(part) {
    const shown = (0,subjects/* presentSubjects */.tk)([subjectOfPart(part)], AS_SHOWN).replace(/^@@ -[\d,]+ \+[\d,]+ @@|^\d+ | line="\d+"/gm, '');
    return shown + Object.values(part.unseen).join('\n');
}
/** A rename as its two halves, which is how the rest of the code has it. */
function changesOf({ path, before, after, renamedFrom }) {
    if (renamedFrom === undefined)
        return [{ path, before, after }];
    return [
        { path: renamedFrom, before },
        { path, after, renamedFrom },
    ];
}
/** A file whose lines are the same, or withheld, is still judged: its notes say what changed. */
function diffOf(file) {
    const { path, before, after } = file;
    const [diff] = (0,patch/* diffFiles */.pm)(changesOf(file));
    return diff ?? { path, oldPath: path, kind: 'modified', before, after, hunks: [], added: 0, removed: 0 };
}
function measure(part) {
    return { ...part, tokens: (0,core_text/* estimateTokens */.bP)((0,subjects/* presentSubjects */.tk)([subjectOfPart(part)], AS_SHOWN)) };
}
function merge(parts) {
    return {
        diffs: parts.flatMap(part => part.diffs),
        findings: parts.flatMap(part => part.findings),
        notes: parts.flatMap(part => part.notes),
        unseen: Object.fromEntries(parts.flatMap(part => Object.entries(part.unseen))),
        tokens: parts.reduce((sum, part) => sum + part.tokens, 0),
    };
}
function withinLimits(parts, limit) {
    const { diffs, tokens } = merge(parts);
    const hunks = diffs.reduce((sum, diff) => sum + Math.max(1, diff.hunks.length), 0);
    return parts.length <= MOST_PARTS && tokens <= limit && hunks <= MOST_HUNKS;
}


/***/ }),

/***/ 9690:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ emptyRecord),
/* harmony export */   JE: () => (/* binding */ stillHolds),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   v4: () => (/* binding */ plainDigest)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6989);


const plainDigest = text => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(text, 'base64url');
function emptyRecord() {
    return { scores: new Map(), adviser: '', suggestions: [], posted: [] };
}
// A stored score holds for as long as what the judge looked at, beside the part itself, stays the same.
/** This is limited because the gate's record has to fit in a comment. */
const MOST = { searches: 24, paths: 40, searchLength: 200 };
async function evidenceOf({ searches, paths }, files, digest) {
    if (searches.size + paths.size === 0)
        return undefined;
    const looked = {
        searches: [...searches].filter(text => text.length <= MOST.searchLength).slice(0, MOST.searches),
        paths: [...paths].slice(0, MOST.paths),
    };
    return { ...looked, hash: await hashOf(looked, files, digest) };
}
async function stillHolds(evidence, files, digest) {
    return !evidence || evidence.hash === (await hashOf(evidence, files, digest));
}
/** Covers the whole text of each file, and which files each search finds. */
async function hashOf({ searches, paths }, files, digest) {
    const entries = await files.read(paths);
    const found = [];
    for (const text of searches)
        found.push([...new Set((await files.search(text)).map(hit => hit.path))].sort());
    return digest(JSON.stringify([paths.map(path => (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(entries.get(path))), found]));
}


/***/ }),

/***/ 2677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ scoreDiff)
/* harmony export */ });
/* harmony import */ var _changes_shortcuts_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5077);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _judge_cut_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(903);
/* harmony import */ var _judge_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1534);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8653);
/* harmony import */ var _covered_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2573);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5058);
/* harmony import */ var _judge_parts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8551);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1958);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9690);












/** In tokens. A push has every part that it touches judged again, so small parts make pushes cheap. */
const LARGEST_PART = 12_000;
/** The share of a request that parts may fill. The review's reply and the look-ups take the rest. */
const FILL = 0.8;
const PARALLEL_SEARCHES = 4;
/**
 * Scores every part that the record does not know, and those that `appeal` is about. After a failure, what was scored is
 * still recorded.
 */
async function scoreDiff(gating, record, appeal) {
    const { prompter, settings, diff, digest } = gating;
    const { parts, findings, room } = cutDiff(gating);
    const traced = (0,_faults_js__WEBPACK_IMPORTED_MODULE_7__/* .traceFaults */ .LU)(record, parts, settings.threshold);
    const scores = new Map(record.scores);
    const outdated = new Set();
    await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .mapConcurrent */ ._k)(parts, PARALLEL_SEARCHES, async ({ key }) => {
        if (!(await (0,_record_js__WEBPACK_IMPORTED_MODULE_10__/* .stillHolds */ .JE)(scores.get(key)?.evidence, diff.head, digest)))
            outdated.add(key);
    });
    for (const key of [...outdated, ...(appeal?.keys ?? [])])
        scores.delete(key);
    const fresh = new Set(parts.filter(({ key }) => !scores.has(key)));
    const message = `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(diff.count, 'file')} in ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(parts.length, 'part')}, ${fresh.size} to score.`;
    prompter.notify({ type: 'step', step: 'gate', message });
    let failure = unreadable(diff);
    const holding = new Map();
    const toJudge = [...fresh].flatMap(whole => withAppeal(withEarlierFaults(whole, traced), appeal, record, digest).map(part => ({ ...part, whole })));
    const waiting = new Set(toJudge);
    // A request that holds an appeal holds only the parts that it is about.
    const batches = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(toJudge, part => part.appeal).values()].flatMap(group => (0,_parts_js__WEBPACK_IMPORTED_MODULE_9__/* .batchesOf */ .cS)(group, room));
    await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .mapConcurrent */ ._k)(batches, _judge_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .PARALLEL_REQUESTS */ .l, async (batch) => {
        for (const [index, { lines, seen, holds, ...given }] of (await (0,_judge_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .judgeParts */ .w)(gating, batch)).entries()) {
            const judged = batch[index];
            const part = judged.whole;
            const evidence = await (0,_record_js__WEBPACK_IMPORTED_MODULE_10__/* .evidenceOf */ .X1)(seen, diff.head, digest);
            waiting.delete(judged);
            // A fault that the judge says is still there keeps its score, whatever number comes with that.
            const held = traced.find(({ id, parts }) => holds?.includes(id) && parts.some(({ key }) => key === part.key));
            const { score, reason } = held && (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_11__/* .meets */ .D)(given.score, settings.threshold) ? held.fault : given;
            // Two stretches of a file can have the same content, and so the same key. The lower score counts.
            if (score > (scores.get(part.key)?.score ?? score))
                continue;
            scores.set(part.key, { score, reason, lines: shift(lines, part, -1), advised: false, evidence });
            holding.set(part.key, holds);
        }
    }).catch((error) => {
        failure = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
    });
    for (const { key } of waiting)
        scores.delete(key);
    const outcomes = new Map();
    const scoredParts = parts.flatMap(part => {
        const stored = touch(scores, part.key);
        if (!stored)
            return [];
        const outcome = { score: stored.score, reason: stored.reason, lines: shift(stored.lines, part, 1) };
        outcomes.set(part, { ...outcome, holds: holding.get(part.key) });
        return [{ paths: (0,_parts_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(part), ...outcome, reused: !fresh.has(part) }];
    });
    const unscored = parts.filter(({ key }) => !scores.has(key)).flatMap(_parts_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG);
    const scored = {
        mergeBase: diff.mergeBase,
        files: diff.count,
        parts: scoredParts.sort((a, b) => a.score - b.score),
        leftOut: diff.leftOut,
        unread: [...new Set([...diff.unreadable.map(({ path }) => path), ...unscored])],
        findings,
        failure,
    };
    // After a failure, an outdated score stays in the record. It does not count, since its evidence no longer matches.
    for (const key of outdated)
        if (!scores.has(key))
            scores.set(key, record.scores.get(key));
    const { fixed, ...open } = (0,_faults_js__WEBPACK_IMPORTED_MODULE_7__/* .settleFaults */ .f0)(traced, outcomes, settings.threshold);
    return { scored, parts, fixed, record: { ...record, ...open, scores }, lookedAgain: outdated.size > 0 };
}
/** The parts, each keyed on its content and on how it is judged, and the tokens that a request has for them. */
function cutDiff(gating) {
    const { prompter, settings, goal, diff, prefix, digest } = gating;
    const room = (0,_judge_request_js__WEBPACK_IMPORTED_MODULE_4__/* .roomFor */ .N_)(prompter, goal) * FILL;
    if (room < _judge_cut_js__WEBPACK_IMPORTED_MODULE_3__/* .SMALLEST_PART */ .Yb) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('The prompts, AGENTS.md and the goal leave no room for the diff. Raise `context-tokens`.');
    }
    const findings = (0,_changes_shortcuts_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findShortcuts */ .XL)(diff.files.flatMap(_parts_js__WEBPACK_IMPORTED_MODULE_9__/* .changesOf */ .fs), { validate: settings.validate, prefix }).filter(shortcut => goal === undefined || !(0,_changes_shortcuts_index_js__WEBPACK_IMPORTED_MODULE_0__/* .goalAllows */ .UV)(goal, shortcut));
    const judgedBy = [settings.reviewModel ?? settings.model, settings.modelOptions, goal];
    const standard = digest(JSON.stringify([judgedBy, (0,_judge_request_js__WEBPACK_IMPORTED_MODULE_4__/* .systemOf */ .br)(prompter, 'review'), prompter.prompts.text('reflect')]));
    const parts = (0,_parts_js__WEBPACK_IMPORTED_MODULE_9__/* .partsOf */ .CI)(diff.files, findings, Math.min(room, LARGEST_PART)).map(part => ({
        ...part,
        key: digest(standard + (0,_parts_js__WEBPACK_IMPORTED_MODULE_9__/* .contentOf */ .$E)(part)),
    }));
    return { parts, findings, room };
}
/** Adds to a part the faults for which it was blocked before. */
function withEarlierFaults(part, traced) {
    const earlier = traced
        .filter(({ parts }) => parts.includes(part))
        .map(({ id, fault: { path, line, reason } }) => `${id} at ${path}${line ? `:${line}` : ''}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(reason), 500)}`);
    return { ...part, earlier, tokens: part.tokens + (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateTokens */ .bP)(earlier.join('\n')) };
}
/**
 * The part with the appeal that covers it. What was intended when an appeal was granted still is, but its author did not
 * see what was pushed since. So that is also judged alone, without the appeal, and the lower score counts.
 */
function withAppeal(part, open, { appeals = [] }, digest) {
    const appealed = (appeal) => ({ ...part, appeal, tokens: part.tokens + (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateTokens */ .bP)(appeal) });
    if (open?.keys.includes(part.key))
        return [appealed(open.reason)];
    for (const { granted = [], paths, reason } of appeals.toReversed()) {
        const since = (0,_parts_js__WEBPACK_IMPORTED_MODULE_9__/* .pathsOf */ .wG)(part).some(path => paths.includes(path)) && (0,_covered_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutLines */ .Y8)(part, granted, digest);
        if (since)
            return [appealed(reason), ...(since.diffs.length > 0 ? [{ ...since, earlier: [] }] : [])];
    }
    return [part];
}
function unreadable({ unreadable: [first] }) {
    return first ? `${first.path} ${first.reason}, so it cannot be read. Add it to \`exclude\`, or remove it.` : null;
}
/**
 * Gives a stored score and moves it to the end of the map. When the record is too large, reasons are then cut in the
 * order that the comment shows them.
 */
function touch(scores, key) {
    const stored = scores.get(key);
    if (stored && scores.delete(key))
        scores.set(key, stored);
    return stored;
}
/**
 * The record counts lines from the part's first hunk in each file. A direction of -1 converts a file's line to that,
 * and 1 converts it back.
 */
function shift(lines, { diffs }, direction) {
    return lines.map(({ path, line }) => {
        const start = diffs.find(diff => diff.path === path)?.hunks[0]?.newStart ?? 0;
        return { path, line: line + direction * start };
    });
}


/***/ })

};
