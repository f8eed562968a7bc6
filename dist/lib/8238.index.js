export const id = 8238;
export const ids = [8238];
export const modules = {

/***/ 5460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K6: () => (/* binding */ fuse),
/* harmony export */   OK: () => (/* binding */ isInstall),
/* harmony export */   PA: () => (/* binding */ dropAll),
/* harmony export */   SP: () => (/* binding */ touchesAny),
/* harmony export */   WT: () => (/* binding */ filesAfter),
/* harmony export */   _: () => (/* binding */ dropCoupled),
/* harmony export */   aC: () => (/* binding */ keep),
/* harmony export */   ad: () => (/* binding */ ranked),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   gv: () => (/* binding */ drop),
/* harmony export */   l7: () => (/* binding */ judgedIn),
/* harmony export */   ne: () => (/* binding */ withdraw),
/* harmony export */   ny: () => (/* binding */ emptyCandidate),
/* harmony export */   sE: () => (/* binding */ editsOfAll),
/* harmony export */   tw: () => (/* binding */ dropEverything),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
/* harmony import */ var _coupling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9726);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1371);



function emptyCandidate(files) {
    return { files, kept: [], dropped: [], lost: [], reviewed: new Map(), failedValidations: [], refusedRepairs: [] };
}
/** What changes do together, as far as a model reads it. */
function editsOfAll(changes) {
    const edits = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(changes.map(change => change.files));
    if (!edits)
        throw new Error('Changes that overlap were not fused.');
    return edits;
}
/** A change's edits, read or not. */
function allOf({ files, unread = [] }) {
    return [...files, ...unread];
}
/** All that would ship: the kept changes with their unread files, and what was generated from them. */
function shippedEdits({ kept, generated = [] }) {
    const start = [...editsOfAll(kept), ...kept.flatMap(({ unread = [] }) => unread)];
    return generated.reduce((edits, change) => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .compose */ .Zz)(edits, allOf(change)), start);
}
/** The files as they would ship. */
function filesAfter(candidate) {
    return candidate.files.with(shippedEdits(candidate));
}
function scoreOf({ scores }, { id }) {
    return scores?.find(score => score.id === id);
}
/** The kept changes: that of `prepare`, and then the best first. Equal scores keep the model's own order. */
function ranked(candidate) {
    const scores = new Map(candidate.scores?.map(({ id, score }) => [id, score]));
    const rank = ({ id, origin }) => (origin === 'prepare' ? 11 : (scores.get(id) ?? 0));
    return candidate.kept.toSorted((a, b) => rank(b) - rank(a));
}
/** Puts a change where the first of those that it replaces stood, or else last. */
function keep(candidate, change, replaced = []) {
    const at = candidate.kept.findIndex(other => replaced.includes(other));
    const others = candidate.kept.filter(other => !replaced.includes(other));
    return withKept(candidate, others.toSpliced(at < 0 ? others.length : at, 0, change));
}
/** Takes a change out without a record, because another form of it follows. */
function withdraw(candidate, change, edited = (0,_coupling_js__WEBPACK_IMPORTED_MODULE_1__/* .editedIn */ .Tm)(change.files)) {
    const kept = candidate.kept.filter(other => other !== change);
    return { ...withKept(candidate, kept), lost: [...candidate.lost, ...edited] };
}
/** `edited` stands in for the files of a change that was never placed. */
function drop(candidate, dropping, edited) {
    return { ...withdraw(candidate, dropping.change, edited), dropped: [...candidate.dropped, dropping] };
}
function dropAll(candidate, drops) {
    return drops.reduce((rest, dropping) => drop(rest, dropping), candidate);
}
function dropEverything(candidate, stage, reason) {
    return dropAll(candidate, candidate.kept.map(change => ({ change, stage, reason })));
}
/** Drops whatever cannot work without the edits that are lost, until what is left stands alone. */
function dropCoupled(candidate) {
    const { kept, dropped, lost } = candidate;
    const allFall = (reason) => dropEverything(candidate, 'coupling', reason);
    if (kept.length === 0)
        return candidate;
    if (dropped.some(({ change }) => isInstall(change)))
        return allFall('It was written for the dependencies that prepare installed, and that change was dropped.');
    if (kept.every(({ origin }) => origin === 'old-failure'))
        return allFall('It only cleared the way for changes that were dropped.');
    if (lost.length === 0)
        return candidate;
    const staying = candidate.kept.flatMap(change => (0,_coupling_js__WEBPACK_IMPORTED_MODULE_1__/* .editedIn */ .Tm)(change.files));
    for (const change of candidate.kept) {
        const name = (0,_coupling_js__WEBPACK_IMPORTED_MODULE_1__/* .couplingName */ .Js)((0,_coupling_js__WEBPACK_IMPORTED_MODULE_1__/* .editedIn */ .Tm)(change.files), candidate.lost, staying);
        const reason = `It is tied through ${name} to an edit that was dropped.`;
        if (name)
            return dropCoupled(drop(candidate, { change, stage: 'coupling', reason }));
    }
    return candidate;
}
/** Whether `prepare` installed packages along with this change, which no undo takes back. */
function isInstall(change) {
    return change.origin === 'prepare' && (0,_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .installs */ .ps)(allOf(change).map(({ path }) => path));
}
function withKept(candidate, kept) {
    return {
        ...candidate,
        kept,
        scores: undefined,
        generated: undefined,
        validation: undefined,
        proofs: undefined,
    };
}
function touchesAny({ files }, paths) {
    return files.some(file => paths.includes(file.path));
}
/** Changes that can only ship together, as one. It keeps the first one's id. */
function fuse(all, files) {
    const distinct = (texts) => [...new Set(texts.filter(Boolean))];
    const prepared = all.find(({ origin }) => origin === 'prepare');
    return {
        ...all[0],
        origin: prepared?.origin ?? (all.every(({ origin }) => origin) ? all[0].origin : undefined),
        category: (prepared ?? all[0]).category,
        unread: prepared?.unread,
        summary: distinct([prepared ?? all[0], ...all].map(change => change.summary)).join('; '),
        why: distinct(all.map(change => change.why)).join('\n\n'),
        files,
        placements: all.flatMap(change => change.placements),
        verdicts: all.flatMap(change => change.verdicts),
        reworks: Math.max(...all.map(change => change.reworks)),
        repairs: all.flatMap(change => change.repairs),
    };
}
/** The kept changes, and then what was generated from them that a judge can read. */
function judgedIn({ kept, generated = [] }) {
    return [...kept, ...generated.filter(({ files }) => files.length > 0)];
}


/***/ }),

/***/ 1371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yh: () => (/* binding */ isManifest),
/* harmony export */   ps: () => (/* binding */ installs),
/* harmony export */   wT: () => (/* binding */ staleManifests)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5086);



/** Go, Cargo, Maven and Gradle are missing here, since they fetch what their manifest lists whenever they run. */
const MANIFEST = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|[\w.-]*requirements[\w.-]*(?:\/[\w.-]+)?\.(?:txt|in)|Gemfile|composer\.json)$/;
const INSTALLS = /\b(?:install|ci|sync|uv run|tox|nox|hatch)\b(?![^;&|]*(?:lock(?:file)?-only|update-lockfile|--no-sync))|^yarn$/;
/** Whether a command that wrote these paths has likely installed packages too. */
function installs(paths) {
    return paths.some(path => (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isLockFile */ .ue)(path) || MANIFEST.test(path));
}
function isManifest(path) {
    return MANIFEST.test(path);
}
/**
 * The manifests that list other packages in `validated` than in `installed`, unless a command installs them again.
 * `known` are those that already did so in `installed`.
 */
function staleManifests({ regenerate, validate }, installed, validated, known = []) {
    if (validate.length === 0 || [...regenerate, ...validate].some(command => INSTALLS.test(command)))
        return [];
    const changed = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .compose */ .Zz)((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .reversed */ .TY)(installed.changes), validated.changes).filter(({ path, before, after }) => MANIFEST.test(path) && packagesIn(path, before) !== packagesIn(path, after));
    return [...new Set([...known, ...changed.map(({ path }) => path)])];
}
/** Text that changes when the listed packages do. */
function packagesIn(path, file) {
    if (!path.endsWith('.json'))
        return file?.text.replace(/^\s*(?:#.*|(?:version|description)\s*=.*)?\r?\n/gm, '');
    const fields = Object.entries((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(file?.text ?? '')));
    return JSON.stringify(fields.filter(([name]) => /dependencies|overrides|resolutions|^require/i.test(name)));
}


/***/ }),

/***/ 3333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ usefulPart),
/* harmony export */   EO: () => (/* binding */ failedCommands),
/* harmony export */   J_: () => (/* binding */ howItFailed),
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   bv: () => (/* binding */ firstError),
/* harmony export */   fg: () => (/* binding */ failsLess),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   hC: () => (/* binding */ ranNoTest),
/* harmony export */   qQ: () => (/* binding */ howItEnded),
/* harmony export */   rq: () => (/* binding */ failsAsBase),
/* harmony export */   vH: () => (/* binding */ failureSignature),
/* harmony export */   yN: () => (/* binding */ placesIn),
/* harmony export */   z6: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const TELLING = /error|fail|panic|exception|assert|expected|received|traceback|undefined|not ok|[✕✖✗●]|^E\s|\.\w+[:(]\d+/i;
const LONGEST_LINE = 400;
function failedCommands({ commands }) {
    return commands.filter(result => result.timedOut || result.exitCode !== 0);
}
/** How a command ended, as words that follow its name. */
function endingOf({ exitCode, timedOut }) {
    return timedOut ? 'timed out' : exitCode === null ? 'was killed' : `exited with ${exitCode}`;
}
function howItEnded(result) {
    return `\`${result.command}\` ${endingOf(result)}`;
}
function howItFailed(validation) {
    return failedCommands(validation).map(howItEnded).join(', ');
}
/** What failed, within a number of characters. */
function describeValidation(validation, limit) {
    const failed = failedCommands(validation);
    return failed
        .map(result => `${howItEnded(result)}:\n${usefulPart(result.output, limit / failed.length)}`)
        .join('\n\n');
}
/** The end of the output, where the summary is, and then the first errors, which tend to cause the later ones. */
function usefulPart(output, limit) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .trimEnd()
        .split('\n')
        .map(line => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line.trimEnd(), LONGEST_LINE));
    const taken = new Set();
    let size = 0;
    const take = (at, most) => {
        const line = lines[at];
        if (line === undefined || taken.has(at))
            return true;
        if (size + line.length >= most)
            return false;
        taken.add(at);
        size += line.length + 1;
        return true;
    };
    const takeEnd = (most) => {
        for (let at = lines.length - 1; at >= 0 && take(at, most);)
            at--;
    };
    takeEnd(limit / 4);
    lines.forEach((line, at) => {
        if (TELLING.test(line))
            for (const offset of [0, 1, 2, 3, -1, -2])
                take(at + offset, limit);
    });
    takeEnd(limit);
    return [...taken]
        .sort((a, b) => a - b)
        .map(at => (at > 0 && !taken.has(at - 1) ? `…\n${lines[at]}` : lines[at]))
        .join('\n');
}
/** Equal for two runs that failed alike, whatever their timings, addresses, line numbers and order. */
function failureSignature(validation) {
    const signatures = failedCommands(validation).map(result => {
        const steady = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(result.output)
            .replace(/\b\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|seconds?|m)\b|duration\w*\W+[\d.]+/gi, '')
            .replace(/\b0x[\da-f]+|\b[\da-f]{8,}\b|[/\\](?:tmp|temp)[/\\]\S+|(?::\d+)+(?:\.\d+)?|\b(?:line|pid|seed)\W+\d+|' \(\d+\)/gi, '');
        return [howItEnded(result), ...steady.split('\n').sort()].join('\n');
    });
    return signatures.join('\n');
}
/** Whether one validation got through more commands than another, or failed with only some of the other's errors. */
function failsLess(run, other) {
    if (run.commands.length !== other.commands.length)
        return run.commands.length > other.commands.length;
    const errorsOf = (validation) => failureSignature(validation)
        .split('\n')
        .flatMap(line => (TELLING.test(line) ? line.replace(/\d+/g, '') : []));
    const [ours, theirs] = [errorsOf(run), errorsOf(other)];
    return ours.length < theirs.length && ours.every(line => theirs.includes(line));
}
/** The known files that a failure points to, with the lines that it names, in order of appearance. */
function placesIn(validation, paths) {
    const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
    const byName = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, nameOf);
    const places = new Map();
    const output = describeValidation(validation, 20_000).replaceAll('\\', '/');
    for (const [, written = '', line] of output.matchAll(/([\p{L}\p{N}_@./-]+\.\w+)(?:(?:[:(]|", line )(\d+))?/gu)) {
        const short = written.replace(/^(\.\/)+/, '');
        const fitting = (byName.get(nameOf(short)) ?? []).filter(path => `/${short}`.endsWith(`/${path}`) || path.endsWith(`/${short}`));
        const path = fitting.length === 1 ? fitting[0] : fitting.find(other => other === short);
        if (path)
            places.set(path, [...(places.get(path) ?? []), ...(line ? [Number(line)] : [])]);
    }
    return places;
}
/** Whether validation lets the changes ship: it passed, or there was nothing to run. */
function isGreen({ status }) {
    return status === 'passed' || status === 'not-validated';
}
const NO_TEST = /^(?:#|ℹ) (?:tests|pass) 0$|\bno (?:test|spec)s? (?:files? )?(?:were |is )?(?:found|ran|to run|executed|available)|^\s*Tests +no tests|Executed 0 (?:tests|of)|^0 runs,|^ok \| 0 passed|^[= ]*(?:Tests:? +)?\d+ (?:skipped|deselected)(?:,| in | \()|\[no test files\]|^running 0 tests|^Ran 0 tests|^\s*0 (?:passing|examples|tests)\b|Tests run: 0,|:test NO-SOURCE|Tests are skipped/im;
const SOME_TEST = /^(?:#|ℹ) pass +[1-9]|\b[1-9]\d* (?:(?:tests? )?passed|passing|examples?|(?:test|run|spec)s?,)|Executed [1-9]|Passed: +[1-9]|^ok\s(?!.*no tests to run|\| 0 passed)|^running [1-9]|^Ran [1-9]|Tests run: [1-9]|^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/m;
/** Whether a test runner said that it found nothing to run, and none said that it ran something. */
function ranNoTest({ commands }) {
    return commands.some(({ output }) => NO_TEST.test(output)) && !commands.some(({ output }) => SOME_TEST.test(output));
}
/** The line of a failure's output that best names it, such as that of the first test that failed. */
function firstError(validation) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(failedCommands(validation)[0]?.output ?? '')
        .split('\n')
        .filter(line => line.trim());
    const signs = [/^\s*(?:not ok |FAILED |--- FAIL|FAIL\b|[✕✖✗●] )|\.\.\. FAILED/, /error|fail|panic|exception/i];
    const line = signs.flatMap(sign => lines.find(line => sign.test(line)) ?? [])[0] ?? lines.at(-1);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line?.trim() ?? 'no output', 200);
}
/** Whether the unchanged code failed in the very same way. */
function failsAsBase(validation, base) {
    return base?.status === 'failed' && failureSignature(base) === failureSignature(validation);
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

/***/ 8238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c3: () => (/* binding */ asDrop),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   qo: () => (/* binding */ withShortcuts),
/* harmony export */   rZ: () => (/* binding */ newChange),
/* harmony export */   sj: () => (/* binding */ separate),
/* harmony export */   w4: () => (/* binding */ admit)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_shortcuts_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5077);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8653);
/* harmony import */ var _effect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8098);
// Adds a change to a candidate. This is the only way in, for a first draft, a rework, a repair, a suggestion or a
// command's work.




/** A change as it is offered, before it has any files. */
function newChange(id, { summary, category, why }) {
    return { id, summary, category, why, files: [], placements: [], findings: [], verdicts: [], reworks: 0, repairs: [] };
}
function withShortcuts({ settings, manifests }, { files }, change) {
    const checks = { validate: settings.validate, prefix: files.prefix, manifests };
    return { ...change, findings: (0,_changes_shortcuts_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findShortcuts */ .XL)(change.files, checks) };
}
function asDrop(change, { problem, reason }) {
    return { change, stage: problem === 'forbidden' ? 'policy' : 'apply', reason };
}
/** Finds a draft's effect and joins it to the kept changes. One that is already in place is neither kept nor dropped. */
async function admit(tools, candidate, change, draft) {
    const effect = await (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .effectOf */ .$)(tools, candidate, draft);
    if ('problem' in effect)
        return effect;
    const joined = join(tools, candidate, change, effect);
    if (!('rivals' in joined))
        return joined;
    // It may still fit on top of the changes whose lines it edits, as when both add to one list.
    const onTop = { under: [...new Set([...effect.under, ...joined.rivals])], needs: [...effect.needs, ...joined.rivals] };
    const retried = await (0,_effect_js__WEBPACK_IMPORTED_MODULE_3__/* .effectOf */ .$)(tools, candidate, { ...draft, ...onTop });
    const fused = 'problem' in retried ? joined : join(tools, candidate, change, retried);
    if (!('rivals' in fused))
        return fused;
    const summaries = joined.rivals.map(other => `"${other.summary}"`).join(' and ');
    return { problem: 'overlap', reason: `It edits the same lines as ${summaries}, in another way.` };
}
/**
 * Keeps an effect as a change of its own, fused with those that it needs or whose lines it touches. Gives its `rivals`
 * instead, where they and it rewrite the same lines of the same files.
 */
function join(tools, candidate, change, effect) {
    const own = separate(effect);
    const others = candidate.kept.filter(other => !own.absorbed.includes(other));
    const rivals = others.filter(other => effect.needs.includes(other) || (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .overlap */ .EF)([other.files, own.files]));
    const files = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .combine */ .kg)([...rivals.map(other => other.files), own.files], { joinInsertions: true });
    const apart = others.filter(other => !rivals.includes(other));
    if (!files || (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .overlap */ .EF)([...apart.map(other => other.files), files]))
        return { rivals };
    const absorbed = candidate.kept.filter(other => !apart.includes(other));
    if (files.length > 0) {
        const fused = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .fuse */ .K6)([...absorbed, { ...change, placements: effect.placements }], files);
        return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .keep */ .aC)(candidate, withShortcuts(tools, candidate, fused), absorbed);
    }
    const undone = absorbed.map((other) => ({ change: other, stage: 'apply', reason: 'A later edit undoes it.' }));
    // A change that was sent back must not vanish from the report.
    if (change.reworks > 0)
        undone.push({ change, stage: 'apply', reason: 'Once reworked, it changes nothing.' });
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, undone);
}
/**
 * Rewrites an effect as an edit of the files that the round started from. `absorbed` are the changes under it that
 * cannot be separated from it, whose edits it then holds too.
 */
function separate({ edits, under, needs }) {
    const paths = edits.map(({ path }) => path);
    let absorbed = under.filter(other => needs.includes(other) || (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .touchesAny */ .SP)(other, paths));
    let files = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .compose */ .Zz)((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .editsOfAll */ .sE)(absorbed), edits);
    for (const other of absorbed.filter(other => !needs.includes(other))) {
        const undo = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .reversed */ .TY)(other.files);
        const undone = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .combine */ .kg)([(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .compose */ .Zz)(undo, files), undo]);
        const rest = undone && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .compose */ .Zz)(other.files, undone);
        if (!rest || !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameEdit */ .fG)((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .combine */ .kg)([other.files, rest]) ?? [], files))
            continue;
        files = rest;
        absorbed = absorbed.filter(one => one !== other);
    }
    return { files, absorbed };
}


/***/ }),

/***/ 8098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ effectOf)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3333);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6989);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(400);
// Finds out what a written change does to the files: its diff is placed, its script is run, and the policy has its say.






const SCRIPT_OUTPUT = 3000;
async function effectOf(tools, candidate, draft) {
    // A script finds the earlier changes of its reply applied, so that a rename reaches the lines that they add.
    const start = { edits: [], placements: [], needs: draft.needs, under: draft.script ? candidate.kept : draft.under };
    const placed = draft.edit.trim() ? await place(tools, candidate, { ...draft, ...start }) : start;
    if ('problem' in placed)
        return placed;
    const files = candidate.files.with((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .editsOfAll */ .sE)(placed.under));
    const scripted = draft.script ? await runScript(tools, files.with(placed.edits), draft.script) : [];
    if ('problem' in scripted)
        return scripted;
    const edits = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .compose */ .Zz)(placed.edits, scripted);
    const written = candidate.kept
        .flatMap(({ unread = [] }) => unread)
        .find(file => edits.some(({ path }) => path === file.path));
    if (written)
        return { problem: 'misfit', reason: `${written.path} is written by prepare, so leave it as it is.` };
    const forbidden = (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .addedCredential */ .i4)(tools.settings, edits);
    if (forbidden)
        return { problem: 'forbidden', reason: forbidden };
    return { ...placed, edits: (await tools.format?.(files, edits)) ?? edits };
}
async function place({ reconcile }, { files, kept }, draft) {
    const { edit } = draft;
    const onTopOf = (more) => files.with((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .editsOfAll */ .sE)([...draft.under, ...more]));
    let result = await (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .applyEdit */ .HU)(onTopOf([]), edit);
    const paths = (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsOf */ .wG)(result);
    const neighbours = kept.filter(other => !draft.under.includes(other) && (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .touchesAny */ .SP)(other, paths));
    const foundation = (await (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .foundationOf */ .Lh)(onTopOf, edit, neighbours, result)) ?? [];
    const source = onTopOf(foundation);
    if (foundation.length > 0)
        result = await (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .applyEdit */ .HU)(source, edit);
    let forbidden = await (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .forbiddenPath */ .hI)(source, result);
    // No call is spent on fitting a hunk to a file that may not be edited.
    if (!forbidden && !result.ok && reconcile) {
        result = await (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .applyEdit */ .HU)(source, edit, reconcile);
        if (result.ok)
            forbidden = await (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .forbiddenPath */ .hI)(source, result);
    }
    if (forbidden)
        return { problem: 'forbidden', reason: forbidden };
    if (!result.ok)
        return { problem: 'misfit', reason: result.failures.map(_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .describeFailure */ .Ic).join('\n\n') };
    const { changes: edits, placements } = result;
    return { edits, placements, under: [...draft.under, ...foundation], needs: [...draft.needs, ...foundation] };
}
/** As with the user's commands, a path that may not be edited is left as it was and named, and the rest goes on. */
async function runScript({ script, notify }, files, command) {
    if (!script)
        return { problem: 'misfit', reason: 'No script can be run here. Write the change as a diff.' };
    const { result, written } = await script(command, files);
    const ended = (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .howItEnded */ .qQ)({ ...result, command: 'script' });
    if (result.exitCode !== 0)
        return {
            problem: 'misfit',
            reason: `The ${ended}. It runs with -e and pipefail.\n${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .usefulPart */ .Ch)(result.output, SCRIPT_OUTPUT)}`,
        };
    const known = await files.read([...written.keys()]);
    const edits = [];
    const leftOut = [];
    for (const [path, after] of written) {
        const before = known.get(path);
        const offLimits = files.policy.whyNotEditable(path);
        if (offLimits || (before && 'refused' in before))
            leftOut.push(`${path} ${offLimits ?? before.refused}`);
        else if (after && ('refused' in after || (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isBinary */ .Go)(after)))
            return {
                problem: 'forbidden',
                reason: `${path}, which its script wrote, ${'refused' in after ? after.refused : _policy_files_js__WEBPACK_IMPORTED_MODULE_4__/* .BINARY */ .eW}.`,
            };
        else if (!(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameFile */ .Dl)(before, after))
            edits.push({ path, before, after });
    }
    if (edits.length === 0 && leftOut.length > 0)
        return { problem: 'forbidden', reason: `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(leftOut)}.` };
    if (edits.length === 0)
        return {
            problem: 'misfit',
            reason: `The script changed no file.\n${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .usefulPart */ .Ch)(result.output, SCRIPT_OUTPUT)}`.trim(),
        };
    if (leftOut.length > 0)
        notify?.({ type: 'warning', message: `Some of what a script wrote does not ship: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(leftOut, 20)}.` });
    return (0,_place_js__WEBPACK_IMPORTED_MODULE_5__/* .withRenames */ .Q3)(edits);
}


/***/ }),

/***/ 400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ applyEdit),
/* harmony export */   Lh: () => (/* binding */ foundationOf),
/* harmony export */   Q3: () => (/* binding */ withRenames),
/* harmony export */   hI: () => (/* binding */ forbiddenPath),
/* harmony export */   i4: () => (/* binding */ addedCredential),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
/* harmony import */ var _policy_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3708);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5086);
/* harmony import */ var _policy_masked_edits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8909);




async function applyEdit(files, edit, reconcile) {
    const locate = files.prefix ? fromRoot(files.prefix, await files.paths()) : undefined;
    return (0,_policy_masked_edits_js__WEBPACK_IMPORTED_MODULE_3__.applyMasked)((0,_policy_masked_edits_js__WEBPACK_IMPORTED_MODULE_3__.guardOf)(files), edit, files, { locate, reconcile, complete: true });
}
/** The files that an edit changes, or fails in. */
function pathsOf(result) {
    return (result.ok ? result.changes : result.failures).map(({ path }) => path).filter(Boolean);
}
/**
 * Models sometimes write a change against the result of an earlier one. Gives the `neighbours` on whose result the
 * edit fits better than it does `alone`, if there are any.
 */
async function foundationOf(onTopOf, edit, neighbours, alone) {
    if (isExact(alone))
        return undefined;
    const likely = alone.ok ? neighbours.filter(couldImprove(edit, alone.placements)) : neighbours;
    const choices = [...likely.map(change => [change]), ...(likely.length > 1 ? [likely] : [])];
    for (const choice of choices) {
        const result = await applyEdit(onTopOf(choice), edit);
        if (alone.ok ? isExact(result) : result.ok)
            return choice;
    }
    return undefined;
}
/** Only a change that adds a line which the edit quotes, or edits near its place, can make a loose fit exact. */
function couldImprove(edit, placements) {
    const lines = edit.split('\n');
    const quoted = new Set(lines.flatMap(line => (line.startsWith('+') ? [] : [line.trim(), line.slice(1).trim()])));
    return ({ files }) => files.some(({ path, before, after }) => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .replacementsOf */ .P1)(before, after).some(({ start, end, lines: added }) => added.some(line => line.trim() !== '' && quoted.has(line.trim())) ||
        placements.some(at => at.path === path && at.line > start - lines.length && at.line < end + lines.length)));
}
function isExact(result) {
    return result.ok && result.placements.every(({ step }) => step === 'exact');
}
/** The model is shown paths from the root, and sometimes writes them from the working directory. */
function fromRoot(prefix, known) {
    return path => {
        if (known.includes(path))
            return path;
        if (known.includes(prefix + path))
            return prefix + path;
        if (path.startsWith(prefix) || known.some(other => other.endsWith(`/${path}`)))
            return path;
        const folder = path.slice(0, path.indexOf('/') + 1);
        return known.some(other => other.startsWith(prefix + folder)) ? prefix + path : path;
    };
}
/** Shorter keys are placeholders for local servers, and may well be words of the code. */
const SHORTEST_SECRET = 16;
/** Why an edit may not touch one of its paths, as a sentence. */
async function forbiddenPath(files, result) {
    const entries = await files.read(pathsOf(result));
    for (const path of pathsOf(result)) {
        const existing = entries.get(path);
        // A path that leads nowhere is a misfit, which another attempt can correct.
        if (!existing && !result.ok)
            continue;
        const refused = existing && ('refused' in existing ? existing.refused : existing.submodule && 'is a submodule');
        const reason = files.policy.whyNotEditable(path) ?? refused;
        if (reason)
            return `${path} ${reason}.`;
    }
    return undefined;
}
/** Says so if the edits add a credential. One that the file already held does not count. */
function addedCredential({ apiKey = '', githubToken = '' }, edits) {
    const secrets = [apiKey, githubToken].filter(secret => secret.length >= SHORTEST_SECRET);
    for (const { path, before, hunks } of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(edits, 0)) {
        const lines = hunks.flatMap(hunk => hunk.lines).flatMap(line => (line.startsWith('+') ? line.slice(1) : []));
        const added = lines.filter(line => !before?.text.includes(line.trim())).join('\n');
        const isNew = (value) => added.includes(value) && !before?.text.includes(value);
        // In a lock file, a name such as `secret-token` is a package's, and the value is its checksum.
        const found = (0,_policy_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .credentialsIn */ .Wr)(added).find(({ value, byName }) => isNew(value) && !(byName && (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isLockFile */ .ue)(path)));
        const kind = secrets.some(isNew) ? 'a key of this run' : found?.kind;
        if (kind)
            return `It adds a credential to ${path}: ${kind}.`;
    }
    return undefined;
}
/** A moved file is shown, and counted, as a rename. */
function withRenames(edits) {
    const deleted = new Map(edits.flatMap(({ path, before, after }) => (after ? [] : [[before.text, path]])));
    return edits.map(edit => {
        const renamedFrom = !edit.before && edit.after ? deleted.get(edit.after.text) : undefined;
        return renamedFrom && deleted.delete(edit.after.text) ? { ...edit, renamedFrom } : edit;
    });
}


/***/ })

};
