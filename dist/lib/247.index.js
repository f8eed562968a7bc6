export const id = 247;
export const ids = [247];
export const modules = {

/***/ 8871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   S2: () => (/* binding */ cutStably),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   zI: () => (/* binding */ cutHunk)
/* harmony export */ });
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);


const CONTINUES = '⟦the line goes on⟧';
const CONTINUED = '⟦continued⟧';
/** For a line's sign, number and end. */
const LINE_TOKENS = 3;
/**
 * Cuts a list into runs that fit, each time before the item of lowest rank. Ranks come from content and not from
 * position, so an edit moves only the cuts next to it. A single item is returned whether it fits or not.
 */
function cutStably(items, rank, fits) {
    const ranks = items.map(rank);
    const cut = (start, end) => {
        const run = items.slice(start, end);
        if (run.length <= 1 || fits(run))
            return [run];
        // No cut is made near either end. That bounds the recursion, and leaves no run too small to judge.
        const margin = Math.max(1, run.length >> 3);
        let best = (start + end) >> 1;
        for (let index = start + margin; index <= end - margin; index++)
            if (ranks[index] < ranks[best])
                best = index;
        return [...cut(start, best), ...cut(best, end)];
    };
    return cut(0, items.length);
}
/** FNV-1a. */
function rankOf(text) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
}
function tokensOf(lines) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)((0,_core_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(lines.join('\n'))) + lines.length * LINE_TOKENS;
}
/** Cuts a hunk into hunks of at most `limit` tokens that hold every changed character between them. */
function cutHunk(hunk, limit) {
    if (tokensOf(hunk.lines) <= limit)
        return [hunk];
    const rows = rowsOf(hunk).flatMap(row => cutRow(row, limit));
    const tokens = new Map(rows.map(row => [row, tokensOf([row.text])]));
    const fits = (run) => run.reduce((sum, row) => sum + tokens.get(row), 0) <= limit;
    // A line that starts a top-level declaration is the best place to cut.
    const rank = ({ text }) => rankOf(text) + (/^.[\w@#/]/.test(text) ? 0 : 2 ** 32);
    return cutStably(rows, rank, fits)
        .filter(run => run.some(({ text }) => /^[+-]/.test(text)))
        .map(toHunk);
}
function rowsOf({ oldStart, oldLines, newStart, newLines, lines }) {
    let oldLine = oldLines === 0 ? oldStart + 1 : oldStart;
    let newLine = newLines === 0 ? newStart + 1 : newStart;
    return lines.map(text => ({
        text,
        oldLine: /^[ -]/.test(text) ? oldLine++ : oldLine,
        newLine: /^[ +]/.test(text) ? newLine++ : newLine,
    }));
}
function cutRow(row, limit) {
    const room = Math.max(limit - tokensOf([CONTINUED + CONTINUES]), 4 * LINE_TOKENS);
    const halve = (text) => {
        if (tokensOf([text]) <= room)
            return [text];
        const half = text.length >> 1;
        const middle = /[\udc00-\udfff]/.test(text[half]) ? half + 1 : half;
        return [...halve(text.slice(0, middle)), ...halve(text.slice(middle))];
    };
    const pieces = halve(row.text.slice(1));
    const last = pieces.length - 1;
    return pieces.map((piece, index) => ({
        ...row,
        text: `${row.text[0]}${index > 0 ? CONTINUED : ''}${piece}${index < last ? CONTINUES : ''}`,
    }));
}
function toHunk(rows) {
    const { oldLine, newLine } = rows[0];
    const oldLines = new Set(rows.filter(({ text }) => /^[ -]/.test(text)).map(row => row.oldLine)).size;
    const newLines = new Set(rows.filter(({ text }) => /^[ +]/.test(text)).map(row => row.newLine)).size;
    return {
        oldStart: oldLines === 0 ? oldLine - 1 : oldLine,
        oldLines,
        newStart: newLines === 0 ? newLine - 1 : newLine,
        newLines,
        lines: rows.map(({ text }) => text),
    };
}


/***/ }),

/***/ 4073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ readDiff)
});

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/policy/programs.ts
var programs = __webpack_require__(1850);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/policy/credentials.ts
var credentials = __webpack_require__(3708);
// EXTERNAL MODULE: ./src/policy/ignore-files.ts
var ignore_files = __webpack_require__(4192);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/repo/commit-files.ts
var commit_files = __webpack_require__(4041);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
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
/** A shell reads single bytes whatever the mark says, and a command read as UTF-16 looks like harmless Chinese. */
function withSingleByteRuns(decoded, bytes) {
    const runs = bytes.toString('latin1').match(/[\t\n -~]{8,}/g);
    if (!runs)
        return { ...decoded, plain: true };
    const text = `${decoded.text}\n⟦Read one byte at a time, this UTF-16 file also holds:⟧\n${runs.join('\n')}\n`;
    return { ...decoded, text, plain: false };
}

;// CONCATENATED MODULE: ./src/gate/diff.ts












const TYPES = { [repo_git/* LINK */.ps]: 'a symbolic link', [repo_git/* SUBMODULE */.NG]: 'a submodule' };
const CREDENTIALS = 'is a credentials file';
const WORDING = {
    'is left out by "exclude"': 'matches "exclude"',
    'is ignored by .gptignore': "is in the base's .gptignore",
};
const KEY = 'holds a private key, which is withheld. The rest is scored';
const BINARY = 'is binary';
/** A file named like a binary or a lock file is not even loaded beyond this size. */
const SNIFFED_BYTES = 1024 * 1024;
/** Reads the diff from trees and blobs, where no attribute, filter or ignore file of the head has any say. */
async function readDiff({ git, prefix }, range, exclude) {
    const pairs = await (0,objects/* changedEntries */.bF)(git, range.mergeBase, range.head, { renames: true });
    const head = await (0,commit_files/* commitFiles */.zu)(git, range.head, await gatePolicy(git, range.base, prefix, exclude));
    const entries = pairs.flatMap(pair => [pair.old ?? [], pair.new ?? []].flat());
    const wanted = entries.filter(entry => entry.mode !== repo_git/* SUBMODULE */.NG && !head.policy.whyExcluded(entry.path));
    const blobs = await loadBlobs(git, wanted);
    const byRule = ({ path, mode, id }) => {
        // A link, a submodule or a script is judged whatever it is called. A dotfile such as `.envrc` means its name.
        const byName = !(mode in TYPES) && !(isScript(blobs.get(id)) && !/(?:^|\/)\.[^/]*$/.test(path));
        if (byName && (0,policy/* isCredentialsFile */.Ly)(path))
            return CREDENTIALS;
        if (byName && (0,policy/* isLockFile */.ue)(path))
            return 'is a lock file';
        const why = head.policy.whyExcluded(path);
        return why && (WORDING[why] ?? why);
    };
    const read = (entry, wasText) => {
        const leftOut = byRule(entry);
        if (leftOut)
            return { ...entry, leftOut };
        const executable = entry.mode === '100755';
        const standIn = (text) => ({ ...entry, text: { text, encoding: 'utf8', executable } });
        if (entry.mode === repo_git/* SUBMODULE */.NG)
            return standIn(`Subproject commit ${entry.id}\n`);
        const bytes = blobs.get(entry.id);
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
        // To leave the whole file out, as a run does, would let a key in a comment hide the code around it.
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
        const before = pair.old && read(pair.old, false);
        let after = pair.new && read(pair.new, before?.text !== undefined);
        // A renamed credentials file stays withheld, unless its new name is that of a program, which must be read.
        if (pair.new && before?.leftOut === CREDENTIALS && !(0,programs/* hasProgramName */.y)(pair.new.path)) {
            after = { ...pair.new, leftOut: CREDENTIALS };
        }
        const { path, leftOut, tooLarge } = (after ?? before);
        if (leftOut)
            diff.leftOut.push({ path, reason: leftOut });
        else if (before?.withKey ?? after?.withKey)
            diff.leftOut.push({ path, reason: KEY });
        if (tooLarge)
            diff.unreadable.push({ path, reason: `is larger than ${patch/* MAX_FILE_BYTES */.gZ / 2 ** 20} MiB` });
        if (after?.plain)
            diff.editable.add(after.path);
        diff.files.push(...changedFiles(before, after));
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
    if (after?.leftOut !== CREDENTIALS)
        return [];
    // Its content is never sent, but committing such a file is itself worth a score.
    const remark = `is ${before ? 'changed' : 'added'}. Its content is withheld, since such a file usually holds secrets`;
    return [{ path: after.path, remarks: [remark] }];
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
        remarks.push(`reads as deleted, but lives on unread as ${after.path}, which ${after.leftOut ?? 'is too large'}`);
    }
    if (after?.text && before && !before.text) {
        remarks.push(`reads as new, but replaces ${before.path}, which ${before.leftOut ?? 'is too large'}`);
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
            throw new errors/* Fault */.vC(`The checkout lacks ${path} (${id}). Check it out again.`);
        return sizes[index] <= (hasBinaryName(path) || (0,policy/* isLockFile */.ue)(path) ? SNIFFED_BYTES : patch/* MAX_FILE_BYTES */.gZ);
    });
    return (0,objects/* readBlobs */.b4)(git, small.map(({ id }) => id));
}
/**
 * What the gate may see: the whole repository, less what the base's `.gptignore` files and `exclude` list. `.gitignore`
 * has no say, or `git add --force` would be a way past the gate.
 */
async function gatePolicy(git, base, prefix, exclude) {
    const rules = [...(await (0,listing/* listCommit */.E$)(git, base)).keys()].filter(path => (0,ignore_files/* ignoreNameOf */.jJ)(path) === '.gptignore');
    const ignoreFiles = await (0,listing/* ignoreFilesIn */.Tl)(git, base, rules);
    const [unread] = rules.filter(path => !ignoreFiles.some(file => (0,posix_.join)(file.folder, '.gptignore') === path));
    if (unread) {
        throw new errors/* Fault */.vC(`${unread} links to no file in the base, so what it withholds is unknown. Commit that file, or remove the link.`);
    }
    return (0,policy/* createPolicy */.BV)({ prefix, exclude, ignoreFiles, paths: [], protectedPaths: [], wholeRepository: true });
}


/***/ }),

/***/ 3365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ withFixed),
/* harmony export */   gx: () => (/* binding */ settleFindings),
/* harmony export */   u: () => (/* binding */ traceFindings)
/* harmony export */ });
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1028);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1958);
// A finding that blocked a pull request stays in its record, and before the judge, until it is shown fixed.


/** The record has to fit in a comment. */
const MOST_FINDINGS = 20;
/** A fault that the judge cites within this many lines of one that still holds is that one, in other words. */
const SAME_PLACE = 3;
function traceFindings(record, parts, threshold) {
    const findings = record.findings ?? fromScores(record, threshold);
    const edited = parts.filter(({ key }) => !findings.some(finding => finding.key === key));
    return findings.map((finding, at) => {
        const touches = (part) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(part).some(path => finding.paths.includes(path));
        const same = parts.filter(({ key }) => key === finding.key);
        // Where its files have left the diff, the code may have moved to any part that is new.
        const moved = parts.some(touches) ? edited.filter(touches) : edited.filter(({ key }) => !record.scores.has(key));
        return { finding, id: `f${at + 1}`, parts: same.length > 0 ? same : moved };
    });
}
/** A record from before findings were kept has only the scores, whose lines count from a hunk that it does not place. */
function fromScores({ scores }, threshold) {
    const findings = [...scores].flatMap(([key, { score, reason, lines }]) => {
        const paths = lines.map(({ path }) => path);
        return paths[0] && reason && !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(score, threshold) ? [{ key, paths, path: paths[0], score, reason }] : [];
    });
    return findings.slice(0, MOST_FINDINGS);
}
/** The findings that block now, and the earlier ones that were fixed. A part without an outcome was not scored. */
function settleFindings(traced, outcomes, threshold) {
    const fresh = [...outcomes].flatMap(([part, { score, reason, lines }]) => {
        const paths = (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(part);
        return (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(score, threshold) ? [] : [{ key: part.key, paths, path: paths[0], ...lines[0], score, reason }];
    });
    const kept = [];
    const fixed = [];
    for (const { finding, id, parts } of traced) {
        // It no longer blocks under a lower threshold, which fixes nothing.
        if ((0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(finding.score, threshold))
            continue;
        const holder = parts.find(part => {
            const outcome = outcomes.get(part);
            return outcome && !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .meets */ .D)(outcome.score, threshold) && (outcome.holds?.includes(id) ?? true);
        });
        const { path, line, score, reason } = finding;
        if (holder)
            kept.push({ ...finding, key: holder.key, paths: (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(holder) });
        else if (parts.some(part => !outcomes.has(part)))
            kept.push(finding);
        else
            fixed.push({ path, line, score, reason });
    }
    const distinct = kept.filter(earlier => !fresh.some(finding => isSame(earlier, finding)));
    const findings = [...fresh, ...distinct].filter(({ reason }) => reason).sort((a, b) => a.score - b.score);
    return { findings: findings.slice(0, MOST_FINDINGS), fixed };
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

/***/ 8551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yb: () => (/* binding */ SMALLEST_PART),
/* harmony export */   le: () => (/* binding */ PARALLEL_REQUESTS),
/* harmony export */   wk: () => (/* binding */ judgeParts)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _code_definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(383);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _judge_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4707);
/* harmony import */ var _cut_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8871);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1958);







/** In tokens. If a part this small does not fit, cutting it further is pointless: the model's window is too small. */
const SMALLEST_PART = 250;
const PARALLEL_REQUESTS = 4;
const MOST_OBJECTIONS = 4;
/**
 * Reviews and scores the parts in one request each, and reports every score as soon as it is known.
 * When the model's window turns out to be smaller, the request is split, and then the part itself.
 */
async function judgeParts(gating, batch, done) {
    let overflow;
    try {
        const scores = await reviewAndScore(gating, batch);
        for (const [index, part] of batch.entries())
            await done(part, scores[index]);
        return;
    }
    catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ContextOverflow */ .G1))
            throw error;
        overflow = error;
    }
    if (batch.length > 1) {
        const half = batch.length >> 1;
        await judgeParts(gating, batch.slice(0, half), done);
        return judgeParts(gating, batch.slice(half), done);
    }
    const [part] = batch;
    const size = (0,_cut_js__WEBPACK_IMPORTED_MODULE_5__/* .tokensOf */ .k8)(part.diffs.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)));
    const limit = Math.max(SMALLEST_PART, Math.min(overflow.fits, 0.6) * size);
    const pieces = (0,_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .cutPart */ .G$)(part, limit);
    if (pieces.length < 2)
        throw overflow;
    const scores = [];
    for (const smaller of (0,_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .batchesOf */ .cS)(pieces, limit))
        await judgeParts(gating, smaller, (_, each) => scores.push(each));
    const [worst] = scores.sort((a, b) => a.score - b.score);
    await done(part, worst);
}
/**
 * Here an objection is not binding, since the gate cannot edit a person's pull request. It goes to the scorer as a
 * doubt to check, and the score alone decides.
 */
async function reviewAndScore({ asker, goal, diff }, parts) {
    const subjects = parts.map((part, index) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOfPart */ .Nl)(part, index));
    const seen = new Map(subjects.map(({ id }) => [id, { searches: new Set(), paths: new Set() }]));
    const pathsById = new Map(subjects.map(({ id }, index) => [id, (0,_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(parts[index])]));
    const scores = await (0,_judge_index_js__WEBPACK_IMPORTED_MODULE_3__/* .judge */ .S)(asker, { state: [], toReview: subjects }, {
        goal,
        filesOf: () => diff.head,
        onSeen(id, { searches, paths }, asked) {
            for (const text of searches)
                seen.get(id).searches.add(text);
            // A part's own files count only if the judge asked for them, or any line added above it would void its score.
            for (const path of paths)
                if (asked || !pathsById.get(id).includes(path))
                    seen.get(id).paths.add(path);
        },
        afterReview: (state, reviews) => ({ state, toScore: reviews.map(withDoubts) }),
        afterScores: (_, scores) => ({ state: scores }),
    });
    return scores.map(({ id, ...score }) => {
        const { searches, paths } = seen.get(id);
        // The judge saw the other parts of the request too, and its reason may rest on one of them.
        const others = parts.flatMap(_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG).filter(path => !pathsById.get(id).includes(path));
        const cited = others.filter(path => (0,_code_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .mentions */ .wy)(score.reason, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
        return { ...score, seen: { searches, paths: new Set([...cited, ...paths]) } };
    });
}
/** Worded without "the reviewer": the scorer would echo it in a reason that users read. */
function withDoubts({ subject, verdicts, missing }) {
    const faults = verdicts
        .filter(({ decision }) => decision !== 'apply')
        .slice(0, MOST_OBJECTIONS)
        .map(({ path, line, reason }) => `Possible fault at ${path}:${line}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(reason), 400)}`);
    const lack = missing ? [`Possibly missing: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(missing), 400)}`] : [];
    return { ...subject, notes: [...(subject.notes ?? []), ...faults, ...lack] };
}


/***/ }),

/***/ 1958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cS: () => (/* binding */ batchesOf),
  fs: () => (/* binding */ changesOf),
  $E: () => (/* binding */ contentOf),
  G$: () => (/* binding */ cutPart),
  CI: () => (/* binding */ partsOf),
  wG: () => (/* binding */ pathsOf),
  Nl: () => (/* binding */ subjectOfPart)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/judge/subjects.ts + 2 modules
var subjects = __webpack_require__(3346);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/gate/cut.ts
var cut = __webpack_require__(8871);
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





const MOST_FILES = 5;
/** A reply has a line for each hunk, and a long reply gets cut off. */
const MOST_HUNKS = 60;
const MOST_PARTS = 40;
const MOST_FINDINGS = 10;
/** Splits a diff into parts of at most `limit` tokens, which hold every hunk between them. */
function partsOf(files, findings, limit) {
    const found = (0,core_text/* groupBy */.$z)(findings, finding => finding.path);
    const members = files.map(file => {
        const notes = file.remarks.map(remark => `${file.path} ${remark}.`);
        const own = [file.path, file.renamedFrom].flatMap(path => found.get(path ?? '')?.slice(0, MOST_FINDINGS) ?? []);
        const whole = { diffs: [diffOf(file)], findings: own, notes };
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
    return { id: `c${index + 1}`, diffs, findings, notes, earlier, appeal };
}
function pathsOf({ diffs }) {
    return diffs.map(({ path }) => path);
}
/** Everything that a model would see of a part, except where in its file it stands. */
function contentOf(part) {
    return (0,subjects/* presentSubjects */.tk)([subjectOfPart(part)], 'hunks').replace(/^@@ -[\d,]+ \+[\d,]+ @@/gm, '@@');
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
    return { ...part, tokens: (0,core_text/* estimateTokens */.bP)((0,subjects/* presentSubjects */.tk)([subjectOfPart(part)], 'hunks')) };
}
function merge(parts) {
    return {
        diffs: parts.flatMap(part => part.diffs),
        findings: parts.flatMap(part => part.findings),
        notes: parts.flatMap(part => part.notes),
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
/* harmony export */   F: () => (/* binding */ emptyRecord),
/* harmony export */   v: () => (/* binding */ plainDigest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const plainDigest = text => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64url');
function emptyRecord() {
    return { scores: new Map(), adviser: '', suggestions: [], posted: [] };
}


/***/ }),

/***/ 5100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ scoreDiff)
});

// EXTERNAL MODULE: ./src/changes/findings/index.ts + 5 modules
var changes_findings = __webpack_require__(8198);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/scores.ts
var core_scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/judge/ask.ts + 1 modules
var ask = __webpack_require__(508);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/policy/files.ts
var policy_files = __webpack_require__(6989);
;// CONCATENATED MODULE: ./src/gate/evidence.ts

/** The record has to fit in a comment. */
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
    return digest(JSON.stringify([paths.map(path => (0,policy_files/* textOf */.b6)(entries.get(path))), found]));
}

// EXTERNAL MODULE: ./src/gate/findings.ts
var gate_findings = __webpack_require__(3365);
// EXTERNAL MODULE: ./src/gate/judge-parts.ts
var judge_parts = __webpack_require__(8551);
// EXTERNAL MODULE: ./src/gate/parts.ts + 1 modules
var gate_parts = __webpack_require__(1958);
;// CONCATENATED MODULE: ./src/gate/score.ts










/** In tokens. A push has every part that it touches judged again, so small parts make pushes cheap. */
const LARGEST_PART = 12_000;
/** The share of a request that parts may fill. The scorer's request also has to hold the review's objections. */
const FILL = 0.8;
const PARALLEL_SEARCHES = 4;
/**
 * Scores every part that the record does not know, and those with the keys `again`. After a failure, what was scored is
 * still recorded.
 */
async function scoreDiff(gating, record, again = []) {
    const { asker, settings, diff, digest } = gating;
    const { parts, findings, room } = cutDiff(gating);
    const traced = (0,gate_findings/* traceFindings */.u)(record, parts, settings.threshold);
    const scores = new Map(record.scores);
    const outdated = new Set();
    await (0,patch/* mapConcurrent */._k)(parts, PARALLEL_SEARCHES, async ({ key }) => {
        if (!(await stillHolds(scores.get(key)?.evidence, diff.head, digest)))
            outdated.add(key);
    });
    for (const key of [...outdated, ...again])
        scores.delete(key);
    const fresh = new Set(parts.filter(({ key }) => !scores.has(key)));
    const message = `${(0,core_text/* plural */.LS)(diff.count, 'file')} in ${(0,core_text/* plural */.LS)(parts.length, 'part')}, ${fresh.size} to score.`;
    asker.notify({ type: 'step', step: 'gate', message });
    let failure = unreadable(diff);
    const holding = new Map();
    const toJudge = [...fresh].map(part => withHistory(part, traced, record));
    await (0,patch/* mapConcurrent */._k)((0,gate_parts/* batchesOf */.cS)(toJudge, room), judge_parts/* PARALLEL_REQUESTS */.le, batch => (0,judge_parts/* judgeParts */.wk)(gating, batch, async (part, { lines, seen, holds, ...given }) => {
        const evidence = await evidenceOf(seen, diff.head, digest);
        // A finding that the judge says still holds keeps its score, whatever number comes with that.
        const held = traced.find(({ id, parts }) => holds?.includes(id) && parts.some(({ key }) => key === part.key));
        const { score, reason } = held && (0,core_scores/* meets */.D)(given.score, settings.threshold) ? held.finding : given;
        // Two stretches of a file can have the same content, and so the same key. The lower score counts.
        if (score > (scores.get(part.key)?.score ?? score))
            return;
        scores.set(part.key, { score, reason, lines: shift(lines, part, -1), advised: false, evidence });
        holding.set(part.key, holds);
    })).catch((error) => {
        failure = (0,errors/* messageOf */.bD)(error);
    });
    const outcomes = new Map();
    const scoredParts = parts.flatMap(part => {
        const stored = touch(scores, part.key);
        if (!stored)
            return [];
        const outcome = { score: stored.score, reason: stored.reason, lines: shift(stored.lines, part, 1) };
        outcomes.set(part, { ...outcome, holds: holding.get(part.key) });
        return [{ paths: (0,gate_parts/* pathsOf */.wG)(part), ...outcome, reused: !fresh.has(part) }];
    });
    const unscored = parts.filter(({ key }) => !scores.has(key)).flatMap(gate_parts/* pathsOf */.wG);
    const scored = {
        mergeBase: diff.mergeBase,
        files: diff.count,
        parts: scoredParts.sort((a, b) => a.score - b.score),
        leftOut: diff.leftOut,
        unread: [...new Set([...diff.unreadable.map(({ path }) => path), ...unscored])],
        findings,
        failure,
    };
    // A failure must not wipe a score that could not be replaced: its evidence keeps it from counting.
    for (const key of outdated)
        if (!scores.has(key))
            scores.set(key, record.scores.get(key));
    const { fixed, ...open } = (0,gate_findings/* settleFindings */.gx)(traced, outcomes, settings.threshold);
    return { scored, parts, fixed, record: { ...record, ...open, scores }, lookedAgain: outdated.size > 0 };
}
/** The parts, each keyed on its content and on how it is judged, and the tokens that a request has for them. */
function cutDiff(gating) {
    const { asker, settings, goal, diff, prefix, digest } = gating;
    const room = (0,ask/* roomFor */.N_)(asker, goal) * FILL;
    if (room < judge_parts/* SMALLEST_PART */.Yb) {
        throw new errors/* Fault */.vC('The prompts, AGENTS.md and the goal leave no room for the diff. Raise `context-tokens`.');
    }
    const findings = (0,changes_findings/* findShortcuts */.XL)(diff.files.flatMap(gate_parts/* changesOf */.fs), { validate: settings.validate, prefix }).filter(finding => goal === undefined || !(0,changes_findings/* goalAllows */.UV)(goal, finding));
    const judgedBy = [settings.reviewModel ?? settings.model, settings.modelOptions, goal];
    const standard = digest(JSON.stringify([judgedBy, (0,ask/* systemOf */.br)(asker, 'review'), (0,ask/* systemOf */.br)(asker, 'reflect')]));
    const parts = (0,gate_parts/* partsOf */.CI)(diff.files, findings, Math.min(room, LARGEST_PART)).map(part => ({
        ...part,
        key: digest(standard + (0,gate_parts/* contentOf */.$E)(part)),
    }));
    return { parts, findings, room };
}
/** The part with what blocked it before, and the last appeal about its files: what was intended then still is. */
function withHistory(part, traced, { appeals = [] }) {
    const earlier = traced
        .filter(({ parts }) => parts.includes(part))
        .map(({ id, finding: { path, line, reason } }) => `${id} at ${path}${line ? `:${line}` : ''}: ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(reason), 500)}`);
    const appeal = appeals.findLast(({ paths }) => (0,gate_parts/* pathsOf */.wG)(part).some(path => paths.includes(path)))?.reason;
    return { ...part, earlier, appeal, tokens: part.tokens + (0,core_text/* estimateTokens */.bP)(earlier.join('\n') + (appeal ?? '')) };
}
function unreadable({ unreadable: [first] }) {
    return first ? `${first.path} ${first.reason}, so it cannot be read. Add it to \`exclude\`, or remove it.` : null;
}
/** Gives a score and moves it to the end. A full record then keeps the reasons in the order that the comment shows. */
function touch(scores, key) {
    const stored = scores.get(key);
    if (stored && scores.delete(key))
        scores.set(key, stored);
    return stored;
}
/** The record counts lines from the part's first hunk in each file. -1 converts to that, and 1 back. */
function shift(lines, { diffs }, direction) {
    return lines.map(({ path, line }) => {
        const start = diffs.find(diff => diff.path === path)?.hunks[0]?.newStart ?? 0;
        return { path, line: line + direction * start };
    });
}


/***/ })

};
