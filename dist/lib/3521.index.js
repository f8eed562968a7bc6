export const id = 3521;
export const ids = [3521];
export const modules = {

/***/ 7901:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ writeDiff),
/* harmony export */   O: () => (/* binding */ admitReply)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5460);
/* harmony import */ var _changes_coupling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9726);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8653);
/* harmony import */ var _write_admit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8238);
/* harmony import */ var _write_writer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5432);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(917);
/* harmony import */ var _rework_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4468);
// Turns the writer's first reply into a candidate, which is the set of changes that would ship.










/** Admits each change of the reply in turn. `start` holds what `prepare` changed, which the writer saw applied. */
async function admitReply(tools, { changes, unfinished }, start) {
    const { rounds, dropped } = tools.history;
    const earlier = [
        ...rounds.flatMap(({ changes }) => changes),
        ...dropped,
        ...start.kept,
        ...start.dropped.map(({ change }) => change),
    ];
    const lastId = Math.max(0, ...earlier.map(({ id }) => parseInt(id.slice(1))));
    const changeAt = (index, written) => ({
        ...(0,_write_admit_js__WEBPACK_IMPORTED_MODULE_6__/* .newChange */ .rZ)(`c${lastId + index + 1}`, {
            ...written,
            summary: written.summary || (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(tools.goal), 70),
        }),
        ...(written.category === 'old-failure' && { origin: 'old-failure', category: 'bug', repairs: [written.summary] }),
    });
    let candidate = start;
    /** For each change of the reply so far, the id of the change that it is now part of. */
    let ids = [];
    for (const [index, written] of changes.entries()) {
        // Placing waits for nothing, so without a pause a cancel would not be heard until the last change.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        tools.signal.throwIfAborted();
        const change = changeAt(index, written);
        const needed = written.dependsOn.map(position => ids[position - 1]);
        const before = candidate.kept;
        if (candidate.dropped.some(({ change }) => needed.includes(change.id))) {
            const reason = 'It depends on a change that was dropped.';
            candidate = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .drop */ .gv)(candidate, { change, stage: 'coupling', reason }, (0,_changes_coupling_js__WEBPACK_IMPORTED_MODULE_2__/* .editedInText */ .a4)(written.edit));
        }
        else {
            const under = before.filter(({ id }) => start.kept.some(prepared => prepared.id === id));
            const needs = before.filter(({ id }) => needed.includes(id));
            candidate = await admitOrRework(tools, candidate, change, { ...written, under, needs });
        }
        const [was, is] = [new Set(before), new Set(candidate.kept)];
        const whole = candidate.kept.find(other => !was.has(other));
        const fused = [change, ...before.filter(other => !is.has(other))].map(({ id }) => id);
        ids = [...ids, change.id].map(id => (whole && fused.includes(id) ? whole.id : id));
    }
    if (!unfinished)
        return candidate;
    const change = changeAt(changes.length, unfinished);
    const reason = 'The reply was cut off before this change ended.';
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .drop */ .gv)(candidate, { change, stage: 'apply', reason }, (0,_changes_coupling_js__WEBPACK_IMPORTED_MODULE_2__/* .editedInText */ .a4)(unfinished.edit));
}
/** A change that does not fit the files is written again. */
async function admitOrRework(tools, candidate, change, draft) {
    const result = await (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_6__/* .admit */ .w4)(tools.admitting, candidate, change, draft);
    if (!('problem' in result))
        return result;
    const feedback = `None of it was applied, so write all of it again.\n\n${result.reason}`;
    const written = result.problem === 'misfit' && (await (0,_rework_js__WEBPACK_IMPORTED_MODULE_9__/* .askForRework */ .$D)(tools, candidate, [change], feedback));
    if (!written)
        return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .drop */ .gv)(candidate, (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_6__/* .asDrop */ .c3)(change, result), (0,_changes_coupling_js__WEBPACK_IMPORTED_MODULE_2__/* .editedInText */ .a4)(draft.edit));
    return admitOrRework(tools, candidate, (0,_rework_js__WEBPACK_IMPORTED_MODULE_9__/* .describedBy */ .$9)(written, change), {
        ...draft,
        edit: written.edit,
        script: written.script,
    });
}
/**
 * Writes a diff that nothing judges. There is no report in which to list a dropped change, so dropping one is an error.
 */
async function writeDiff(prompter, admitting, brief, signal) {
    const { files, goal } = brief;
    const writer = await (0,_write_writer_js__WEBPACK_IMPORTED_MODULE_7__/* .openWriter */ .Kn)(prompter, brief);
    const reply = await writer.generate({ files });
    if (reply.kind === 'no-change')
        return '';
    if (reply.kind === 'give-up')
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo((0,_result_js__WEBPACK_IMPORTED_MODULE_8__/* .gaveUp */ .ly)(reply.reason));
    const validator = { workspace: ({ kept }) => ({ files: files.with((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .editsOfAll */ .sE)(kept)) }) };
    const history = { rounds: [], dropped: [], refusals: [] };
    const candidate = await admitReply({ ...prompter, admitting, writer, validator, goal, history, signal }, reply, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyCandidate */ .ny)(files));
    const [lost] = candidate.dropped;
    if (lost)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The model's change "${lost.change.summary}" could not be used. ${lost.reason}`);
    return (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPatch */ .Gu)((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_5__/* .diffFiles */ .pm)((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .editsOfAll */ .sE)(candidate.kept)));
}


/***/ }),

/***/ 917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ resultWithout),
/* harmony export */   Wc: () => (/* binding */ readyRound),
/* harmony export */   X0: () => (/* binding */ whyRejected),
/* harmony export */   bW: () => (/* binding */ givenUp),
/* harmony export */   iA: () => (/* binding */ oldFailure),
/* harmony export */   ly: () => (/* binding */ gaveUp)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5974);
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3333);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8653);
// How a round ended, as plain data for the report.






/** How a round ends in which nothing is kept. `reason` is for one in which nothing was dropped either. */
function resultWithout(candidate, reason, base) {
    const dropped = [...candidate.dropped, ...candidate.refusedRepairs].map(droppedRecord);
    if (dropped.length === 0)
        return { status: 'no-change', reason, rounds: [], dropped };
    const failedValidation = candidate.failedValidations.at(-1);
    return failedValidation && dropped.some(({ stage }) => stage === 'validation')
        ? { status: 'validation-failed', reason: whyFailed(failedValidation, base), rounds: [], dropped, failedValidation }
        : { status: 'rejected', reason: whyRejected(candidate.dropped), rounds: [], dropped };
}
/** What `prepare` changed does not ship for a goal that is not met. */
function givenUp(candidate, reason) {
    const dropped = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropEverything */ .tw)(candidate, 'coupling', reason).dropped.map(droppedRecord);
    return { status: 'rejected', reason, rounds: [], dropped };
}
function gaveUp(why) {
    return `The model gave up on the goal${why ? `: ${why}` : '.'}`;
}
/** A sentence that names the failure of the unchanged code, if it has one. */
function oldFailure(base) {
    if (base?.status !== 'failed')
        return '';
    return `Validation already failed before any change: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .howItFailed */ .J_)(base)} (${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .firstError */ .bv)(base)}).`;
}
function whyFailed(failed, base) {
    if (failed.status === 'altered')
        return `${failed.altered.join(', ')} changed while validation ran, so it tested another tree than the one that would ship; if a validate command edits files, move it to format.`;
    return (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .failsAsBase */ .rq)(failed, base)
        ? `${oldFailure(base)} Nothing ships until that is fixed.`
        : `No set of changes passed validation: ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .howItFailed */ .J_)(failed)}.`;
}
/** A round that may ship. Its changes, their scores and their validation are all of one tree. */
function readyRound(candidate, about) {
    const changes = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .ranked */ .ad)(candidate).map(change => {
        const proof = candidate.proofs?.get(change.id);
        return { ...recordOf(change, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(candidate, change)), ...(proof && { proof }) };
    });
    // Generated files get no edit hashes. A maintainer who closes the pull request refuses the changes, and not what
    // follows from them.
    const generated = (candidate.generated ?? []).map(change => ({
        ...recordOf(change, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(candidate, change)),
        verdicts: candidate.reviewed.get(change.id)?.verdicts ?? [],
        edits: [],
    }));
    const work = { changes, ...(generated.length > 0 && { generated }) };
    const failedValidations = [...candidate.failedValidations];
    const round = { ...about, ...work, tree: about.validation.tree, score: (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .lowest */ .$k)((0,_core_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .scoredIn */ .So)(work)), failedValidations };
    const dropped = [...candidate.dropped, ...candidate.refusedRepairs].map(droppedRecord);
    return { status: 'changed', reason: '', rounds: [round], dropped, files: (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .filesAfter */ .WT)(candidate) };
}
function recordOf(whole, score) {
    const { files, unread = [], origin, ...change } = whole;
    const diffs = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .diffFiles */ .pm)(files);
    return {
        ...change,
        ...(origin && { origin }),
        paths: (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(whole).map(file => file.path),
        ...(unread.length > 0 && { unread: unread.map(file => file.path) }),
        diff: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPatch */ .Gu)(diffs),
        added: diffs.reduce((sum, diff) => sum + diff.added, 0),
        removed: diffs.reduce((sum, diff) => sum + diff.removed, 0),
        edits: (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__/* .editsOfChange */ .zW)(whole),
        score: score?.score ?? null,
        scoreReason: score?.reason ?? null,
    };
}
function droppedRecord({ change, stage, reason, score }) {
    return { ...recordOf(change, score), stage, reason };
}
function whyRejected([first, ...others]) {
    const which = others.length > 0
        ? `All ${others.length + 1} changes were dropped, the first because`
        : 'The one change was dropped';
    return `${which}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(first?.reason ?? ''), 300)}`;
}


/***/ }),

/***/ 4468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ describedBy),
/* harmony export */   $D: () => (/* binding */ askForRework),
/* harmony export */   Aj: () => (/* binding */ forgetReview),
/* harmony export */   Pv: () => (/* binding */ rework),
/* harmony export */   Zk: () => (/* binding */ amendmentOf),
/* harmony export */   k3: () => (/* binding */ whatIsApplied)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _write_admit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8238);
/* harmony import */ var _write_place_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(400);
// Sends changes back to the writer, who answers with a further edit.





const MOST_REWORKS = 2;
/** Gives nothing when the attempts are spent, or the writer has no edit. */
async function askForRework(tools, candidate, changes, feedback) {
    if (changes.some(({ reworks }) => reworks >= MOST_REWORKS))
        return undefined;
    const summaries = changes.map(({ summary }) => summary).join('; ');
    tools.notify({
        type: 'step',
        step: 'rework',
        message: `Reworking "${summaries}": ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(feedback), 300)}`,
    });
    const task = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(tools.prompts.text('rework'), whatIsApplied(candidate), (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('sent-back', {}, summaries), (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('feedback', {}, feedback));
    const answer = await tools.writer.amend('rework', task, tools.validator.workspace(candidate));
    return 'edit' in answer ? answer : undefined;
}
/** Lists for the writer what was dropped or ignored, since it assumes that all it wrote is applied. */
function whatIsApplied({ kept, dropped }) {
    const gone = [
        ...dropped.map(({ change, reason }) => `${change.summary}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(reason, 300)}`),
        ...kept
            .flatMap(({ verdicts }) => verdicts)
            .flatMap(({ decision, path, line }) => (decision === 'ignore' ? `The hunk at ${path}:${line}` : [])),
    ];
    return gone.length > 0 ? (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('not-applied', {}, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(gone.join('\n'), 2000)) : '';
}
/** The change after one more rework, in the writer's new words if it gave any. A command's work keeps its own. */
function describedBy(written, change) {
    const { summary, category, why } = written.summary && !change.origin ? written : change;
    return { ...change, summary, category, why: why || change.why, reworks: change.reworks + 1 };
}
/**
 * An empty change that carries a further edit of `owner`. It has no summary, so that the owner's is kept when they
 * join.
 */
function amendmentOf(owner, repairs = []) {
    return { ...(0,_write_admit_js__WEBPACK_IMPORTED_MODULE_2__/* .newChange */ .rZ)(owner.id, { summary: '', category: owner.category, why: '' }), origin: owner.origin, repairs };
}
/**
 * Has kept changes mended, or else drops them for `reason`. Several are sent back together when the judge did not say
 * which of them it meant: the writer's edit then shows that.
 */
async function rework(tools, candidate, sentBack, reason, feedback = reason) {
    const written = await askForRework(tools, candidate, sentBack, feedback);
    if (!written)
        return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, sentBack.map(change => ({ change, stage: 'review', reason })));
    const onTop = await (0,_write_place_js__WEBPACK_IMPORTED_MODULE_3__/* .applyEdit */ .HU)(candidate.files.with((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .editsOfAll */ .sE)(candidate.kept)), written.edit);
    const touched = sentBack.filter(change => (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .touchesAny */ .SP)(change, (0,_write_place_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsOf */ .wG)(onTop)));
    const meant = touched.length > 0 ? touched : sentBack;
    const owners = meant.map((change, at) => describedBy(at === 0 ? written : { ...written, summary: '' }, change));
    const counted = owners.reduce((rest, owner, at) => (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .keep */ .aC)(rest, owner, [meant[at]]), candidate);
    const without = owners.reduce((rest, owner) => (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .withdraw */ .ne)(rest, owner), counted);
    const afresh = await (0,_write_place_js__WEBPACK_IMPORTED_MODULE_3__/* .applyEdit */ .HU)(candidate.files.with((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .editsOfAll */ .sE)(without.kept)), written.edit);
    // No model can write a command's work again, so that is only ever added to.
    const isFreshVersion = !(0,_write_place_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(onTop) &&
        ((0,_write_place_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(afresh) || (afresh.ok && !onTop.ok)) &&
        owners.every(({ origin }) => origin !== 'prepare');
    const [owner] = owners;
    const result = isFreshVersion
        ? await (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_2__/* .admit */ .w4)(tools.admitting, forgetReview(without, owner), { ...owner, files: [], placements: [] }, { ...written, under: without.kept, needs: [] })
        : await (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_2__/* .admit */ .w4)(tools.admitting, counted, amendmentOf(owner), { ...written, under: counted.kept, needs: owners });
    if (!('problem' in result))
        return result;
    if (result.problem === 'misfit')
        return rework(tools, counted, owners, reason, `Your edit was not applied.\n\n${result.reason}`);
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(counted, owners.map(change => (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_2__/* .asDrop */ .c3)(change, result)));
}
/** The judge is then shown all of the change again. */
function forgetReview(candidate, { id }) {
    return { ...candidate, reviewed: new Map([...candidate.reviewed].filter(([other]) => other !== id)) };
}


/***/ }),

/***/ 2462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openModelCommands: () => (/* binding */ openModelCommands)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/files.ts
var files = __webpack_require__(6989);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/repo/git.ts
var git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/repo/filters.ts
var repo_filters = __webpack_require__(9067);
// EXTERNAL MODULE: ./src/repo/ignored.ts
var ignored = __webpack_require__(1590);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/repo/private-index.ts
var private_index = __webpack_require__(782);
// EXTERNAL MODULE: ./src/repo/tool-folders.ts
var tool_folders = __webpack_require__(2404);
;// CONCATENATED MODULE: ./src/repo/model-view.ts
// Prepares what a model's own command finds: the files of one git tree, and a history of one commit. Neither has a withheld file.











const IDENTITY = { 'user.name': 'Reflectdiff', 'user.email': 'reflectdiff@localhost' };
/** On an overlay, only a file's size and time are as the index has them. */
const CONFIG = `[core]\n\tcheckStat = minimal\n\ttrustctime = false\n\thooksPath = /dev/null\n[commit]\n\tgpgSign = false\n[user]\n\tname = Reflectdiff\n\temail = reflectdiff@localhost\n`;
/** Runs `work` on an index of the tree, less its withheld files. The user's index lends it the file times. */
async function withIndexOf(repository, tree, isWithheld, work) {
    return (0,private_index/* withIndex */.NH)(repository, async (index) => {
        index.copyUsers();
        await index.git(['read-tree', '--reset', '-i', '--no-sparse-checkout', tree], {
            config: { 'index.sparse': 'false' },
        });
        const entries = await index.entries();
        await index.watchAgain(entries);
        const paths = entries.map(({ path }) => path);
        await index.update(['--force-remove'], paths.filter(isWithheld));
        return work(index, paths.filter(path => !isWithheld(path)));
    });
}
/** The files that a git filter may keep from the repository, as git-crypt does. Git LFS hides nothing. */
async function filteredFiles({ git }) {
    const filters = await (0,repo_filters/* filtersOf */.$l)(git.text, await (0,listing/* listUnignored */.cF)(git));
    return [...filters].flatMap(([path, filter]) => (filter === 'lfs' ? [] : path));
}
/** Makes `gitDir` the git folder of a repository whose only commit has the files of `tree`. */
async function writeHistory(repository, tree, isWithheld, gitDir) {
    const { git } = repository;
    await (0,partial_clone/* fetchAllFiles */.te)(git, tree, ['--']);
    await withIndexOf(repository, tree, isWithheld, async (index) => {
        const visible = (await index.git(['write-tree'])).trim();
        const commit = (await git.text(['commit-tree', '--no-gpg-sign', '-m', 'Before the changes', visible], { config: IDENTITY })).trim();
        for (const folder of ['objects/pack', 'refs/heads', 'info'])
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(gitDir, folder), { recursive: true });
        const pack = await git.bytes(['pack-objects', '--quiet', '--revs', '--window=0', '--stdout'], {
            input: `${commit}\n`,
        });
        const isSha256 = commit.length > 40;
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, 'config'), `${CONFIG}${isSha256 ? '[core]\n\trepositoryformatversion = 1\n[extensions]\n\tobjectFormat = sha256\n' : ''}`);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
        await git.text(['index-pack', '--stdin'], { input: pack, env: { GIT_DIR: gitDir } });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, 'refs/heads/main'), `${commit}\n`);
        await index.git(['update-index', '-q', '--refresh'], { allowExit: [1] });
        (0,external_node_fs_.cpSync)((0,external_node_path_.join)(index.scratch, 'index'), (0,external_node_path_.join)(gitDir, 'index'), { preserveTimestamps: true });
        const excludes = (await git.text(['rev-parse', '--path-format=absolute', '--git-path', 'info/exclude'])).trim();
        if ((0,external_node_fs_.existsSync)(excludes))
            (0,external_node_fs_.cpSync)(excludes, (0,external_node_path_.join)(gitDir, 'info/exclude'), { dereference: true });
    });
}
/**
 * Writes into `folder` the files of `tree` that the checkout has otherwise. Gives the paths to delete there first.
 * `started` is when the run began.
 */
function stageDifferences(repository, tree, isWithheld, folder, started) {
    const { root } = repository;
    return withIndexOf(repository, tree, isWithheld, async (index, paths) => {
        await index.git(['update-index', '-q', '--refresh'], { allowExit: [1] });
        const differing = (0,git/* splitNul */.K5)(await index.git(['diff-files', '-z', '--name-only', '--ignore-submodules=all']));
        const strangers = (0,git/* splitNul */.K5)(await index.git(['ls-files', '-z', '--others', '--exclude-standard']));
        (0,external_node_fs_.mkdirSync)(folder);
        await index.git(['checkout-index', `--prefix=${folder}/`, '-z', '--stdin'], {
            input: (0,git/* joinNul */.MX)(differing),
        });
        for (const path of differing.filter(path => (0,disk/* statOf */._N)((0,external_node_path_.join)(folder, path))?.isFile())) {
            // Build caches go by a file's time in whole seconds, so it must be later than that of any version that they know.
            const time = Math.max(Date.now(), (0,disk/* statOf */._N)((0,external_node_path_.join)(root, path))?.mtimeMs ?? 0) / 1000 + 1;
            (0,external_node_fs_.utimesSync)((0,external_node_path_.join)(folder, path), time, time);
        }
        const own = new Set(paths.flatMap(patch/* foldersAbove */.Zv));
        // The guard knows an ignored file's lines, but not a column of a table or a row of a database.
        const inTree = new Set(paths);
        const isPrivate = (path) => !inTree.has(path) && (0,ignored/* isPersonalData */.N)(path) && ((0,disk/* statOf */._N)((0,external_node_path_.join)(root, path))?.birthtimeMs ?? 0) < started;
        const { withheld, installed } = findWithheld(root, path => isWithheld(path) || isPrivate(path), own);
        return [
            ...withheld,
            ...differing,
            ...strangers.filter(path => !(0,patch/* foldersAbove */.Zv)(path).some(above => installed.has(above))),
        ];
    });
}
/** Finds the withheld files on disk, whether git ignores them or not. `own` are the folders with files of the project. */
function findWithheld(root, isWithheld, own) {
    const found = { withheld: [], installed: new Set() };
    (0,disk/* walk */.GG)(root, '', (path, entry) => {
        if (entry.name === '.git' || !entry.isDirectory()) {
            // A submodule's history may hold withheld files too.
            if (entry.name === '.git' ? path !== '.git' : isWithheld(path))
                found.withheld.push(path);
        }
        else if (own.has(path))
            return true;
        else if (isWithheld(`${path}/any-file`))
            found.withheld.push(path);
        // A package needs all its files, even one that is named like a credentials file.
        else if ((0,tool_folders/* isInstalledFolder */.XJ)(root, path))
            found.installed.add(path);
        else
            return true;
    });
    return found;
}

// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/shell/layers.ts
var shell_layers = __webpack_require__(8338);
// EXTERNAL MODULE: ./src/shell/model-run.ts
var model_run = __webpack_require__(1879);
;// CONCATENATED MODULE: ./src/run/model-commands.ts










/** Gives nothing where the models may run no command. Nothing is prepared until one does. */
function openModelCommands({ notify, privateFiles }, repository, shell, policy) {
    const { scratch } = shell;
    if (!scratch)
        return undefined;
    const started = Date.now();
    let withheld;
    const histories = new Map();
    async function tryOut(command, { before, after }, read) {
        notify({ type: 'step', step: 'run', message: `Running the model's command: ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(command), 300)}` });
        const isWithheld = await (withheld ??= filteredFiles(repository).then(paths => {
            const filtered = new Set(paths);
            return path => filtered.has(path) || policy.isWithheld(path);
        }));
        const gitDir = (0,external_node_path_.join)(scratch, `history-${before}`);
        await (0,core_text/* remembered */.HK)(histories, before, () => writeHistory(repository, before, isWithheld, gitDir));
        const own = (0,shell_layers/* makeScratch */.lP)([scratch]);
        try {
            const folder = (0,external_node_path_.join)(own.scratch, 'handed');
            (0,external_node_fs_.mkdirSync)(folder);
            const hand = (name, paths) => (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), (0,git/* joinNul */.MX)(paths));
            hand(model_run/* HANDED */.Re.remove, await stageDifferences(repository, after, isWithheld, (0,external_node_path_.join)(folder, model_run/* HANDED */.Re.files), started));
            const entries = await (0,objects/* changedEntries */.bF)(repository.git, before, after);
            hand(model_run/* HANDED */.Re.added, entries.flatMap(({ old, new: now }) => !old && now?.mode !== git/* SUBMODULE */.NG && !isWithheld(now.path) ? now.path : []));
            const result = await shell.modelRun(command, { gitDir, folder }, !!read);
            return { result, written: result.exitCode === 0 ? read?.(folder) : undefined };
        }
        finally {
            own.remove();
        }
    }
    return {
        run: async (command, treePair) => (await tryOut(command, treePair)).result,
        async script(command, treePair) {
            const { result, written = new Map() } = await tryOut(command, treePair, readWritten);
            // Ignored code stays within a command's reach, since a build may need it.
            const texts = [...written].flatMap(([path, file]) => (policy.whyHidden(path) ? [] : ((0,files/* textOf */.b6)(file) ?? [])));
            const copies = new Set((await privateFiles(repository)).copiesAmong(texts, command));
            for (const [path, file] of written)
                if (copies.has((0,files/* textOf */.b6)(file) ?? ''))
                    written.set(path, { refused: 'holds a copy of a hidden file' });
            return { result, written };
        },
    };
}
/** The script could write to this folder too, so no link in it is followed. */
function readWritten(folder) {
    const listed = (name) => {
        const list = (0,disk/* readContent */.c_)(folder, name);
        return list && 'text' in list ? (0,git/* splitNul */.K5)(Buffer.from(list.text, 'latin1').toString()) : [];
    };
    const deleted = new Set(listed(model_run/* HANDED */.Re.deleted));
    const contentOf = (path) => deleted.has(path)
        ? undefined
        : ((0,disk/* readContent */.c_)(folder, `${model_run/* HANDED */.Re.written}/${path}`) ?? { refused: 'could not be read' });
    return new Map(listed(model_run/* HANDED */.Re.changed).map(path => [path, contentOf(path)]));
}


/***/ }),

/***/ 3521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  proposeIn: () => (/* binding */ proposeIn)
});

// EXTERNAL MODULE: ./src/changes/candidate.ts
var changes_candidate = __webpack_require__(5460);
// EXTERNAL MODULE: ./src/changes/shortcuts/index.ts + 5 modules
var shortcuts = __webpack_require__(5077);
// EXTERNAL MODULE: ./src/checkout/index.ts + 5 modules
var src_checkout = __webpack_require__(8385);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var src_patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/policy/masked-edits.ts
var masked_edits = __webpack_require__(8909);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/policy/files.ts
var policy_files = __webpack_require__(6989);
;// CONCATENATED MODULE: ./src/propose/commands.ts





/**
 * We cannot tell a command's edit from a file that someone saved while it ran. Publishing would push both, so this
 * warns.
 */
function warnOfSavedFiles({ settings, checkout, notify }, input, files) {
    if (checkout.options.from !== 'head' || checkout.options.exclusive || settings.dryRun || files.length === 0)
        return;
    const paths = files.map(({ path }) => path);
    const message = `What changed while ${input} ran is taken for its work, and may be published: ${(0,core_text/* someOf */.yU)(paths, paths.length)}. If you saved one of these meanwhile, check the pull request.`;
    notify({ type: 'warning', message });
}
/** What a shell exits with when it cannot find or start a program. */
const CANNOT_RUN = [126, 127];
/** No edit can help a command that did not start, or that the sandbox stopped. `input` is where the user gave it. */
function checkStarted(shell, input, result) {
    const obstacle = result.exitCode !== 0 && shell.obstacle(result);
    if (obstacle || CANNOT_RUN.includes(result.exitCode ?? 0))
        throw new errors/* UserError */.yo((0,core_text/* sections */.V0)(`${input} could not be run: ${(0,core_failure/* howItEnded */.qQ)(result)}.`, obstacle, (0,core_failure/* usefulPart */.Ch)(result.output, 600)));
}
/** Gives the edits of `files` as the `format` command leaves them. What it writes elsewhere is undone. */
async function format({ settings, checkout, shell, notify }, files, edits) {
    const paths = edits.filter(({ after }) => after && !after.submodule).map(file => file.path);
    if (!settings.format || paths.length === 0)
        return edits;
    try {
        await checkout.write(files.with(edits).changes);
    }
    catch (error) {
        // The change is still worth reviewing: the run ends with a patch when it comes to be written.
        if (error instanceof errors/* ChangedMeanwhile */.n_)
            return edits;
        throw error;
    }
    const command = settings.format;
    const { result, taken } = await checkout.commands.watch('format', () => shell.run(command, paths), ({ path }) => (paths.includes(path) ? 'taken' : 'undone'), shell);
    await checkout.write(files.changes);
    checkStarted(shell, 'format', result);
    // Some formatters exit with 1 when they changed something, so what they wrote is still taken, and reviewed.
    if (result.exitCode !== 0)
        notify({ type: 'warning', message: `The format command ${(0,core_failure/* howItEnded */.qQ)(result)}.` });
    if (result.exitCode === null)
        return edits;
    warnOfSavedFiles({ settings, checkout, notify }, 'format', taken);
    const formatted = new Map(taken.map(({ path, after }) => [path, after]));
    return edits
        .map(file => {
        const after = formatted.get(file.path);
        if (!after || !file.after || file.after.submodule)
            return file;
        if ('refused' in after || (0,policy_files/* isBinary */.Go)(after))
            throw new errors/* UserError */.yo(`After the format command, ${file.path} ${'refused' in after ? after.refused : policy_files/* BINARY */.eW}.`);
        return { ...file, after: { ...after, executable: file.after.executable } };
    })
        .filter(file => !(0,src_patch/* isSameFile */.Dl)(file.before, file.after));
}

// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/report/validation.ts
var validation = __webpack_require__(7715);
// EXTERNAL MODULE: ./src/write/reconcile.ts
var reconcile = __webpack_require__(7851);
// EXTERNAL MODULE: ./src/context/passages.ts
var context_passages = __webpack_require__(6398);
// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
;// CONCATENATED MODULE: ./src/propose/history.ts




/** The lines that count towards `max-changed-lines`. */
function linesChangedIn(rounds, counts = () => true) {
    return rounds
        .flatMap(round => round.changes.filter(counts))
        .reduce((sum, { added, removed }) => sum + added + removed, 0);
}
const LONGEST_ENTRY = 600;
/** For the model, within a number of characters. */
function describeHistory({ rounds, dropped, refusals, declined, pullDiff }, limit) {
    const entry = (text) => `- ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(text), LONGEST_ENTRY)}`;
    const done = rounds
        .flatMap(round => round.changes)
        .map(({ summary, paths, why }) => entry(`${summary} (${(0,core_text/* someOf */.yU)(paths)}). ${why}`));
    const refused = [
        ...refusals.flatMap(({ changes, comments }) => [
            entry(`A maintainer closed a pull request without merging it: ${changes.map(change => change.summary).join('; ')}`),
            ...comments.map(comment => `  ${entry(`A maintainer wrote there: ${comment}`)}`),
        ]),
        ...(declined ? [entry(`You left earlier findings alone: ${declined}`)] : []),
        ...dropped.map(({ summary, reason, scoreReason, stage }) => entry(`${summary}: ${stage === 'score' ? scoreReason : reason}`)),
    ];
    const section = (name, lines) => lines.length > 0 ? (0,tags/* verbatim */.Bj)(name, {}, (0,core_text/* shorten */.ml)(lines.join('\n'), Math.floor(limit / 2))) : '';
    const pull = pullDiff && (0,tags/* verbatim */.Bj)('pull-request-diff', {}, (0,core_text/* shorten */.ml)(pullDiff, Math.floor(limit * 1.5)));
    return (0,core_text/* sections */.V0)(pull, section('done', done), section('refused', refused));
}
/** Drops what was turned down before, so that a change cannot get through by being offered until it is lucky. */
function dropRefused(candidate, { dropped, refusals }) {
    const judged = dropped.filter(({ stage }) => stage === 'review' || stage === 'score');
    if (judged.length === 0 && refusals.length === 0)
        return candidate;
    const earlier = { changes: judged, comments: judged.map(({ reason }) => reason) };
    const edits = new Map(candidate.kept.map(change => [change, (0,hunks/* editsOfChange */.zW)(change)]));
    const offered = new Set([...edits.values()].flat());
    const drops = [...edits].flatMap(([change, own]) => {
        // `prepare` makes the same edits every night, mixed with new ones. So one refused edit is enough to drop its
        // change.
        const repeats = ({ changes }) => change.origin === 'prepare' &&
            change.placements.length === 0 &&
            changes.some(({ edits }) => edits.some(edit => own.includes(edit)));
        const closed = refusals.find(refusal => (0,hunks/* revives */.Z0)(own, offered, refusal) || repeats(refusal));
        if (!closed && !(0,hunks/* revives */.Z0)(own, offered, earlier))
            return [];
        const reason = closed
            ? `A maintainer refused the same edits in pull request ${closed.number}.`
            : 'An earlier round refused the same edits.';
        return [{ change, stage: 'refused-before', reason }];
    });
    return (0,changes_candidate/* dropAll */.PA)(candidate, drops);
}

// EXTERNAL MODULE: ./src/changes/manifests.ts
var changes_manifests = __webpack_require__(1371);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/changes/lock/index.ts
var lock = __webpack_require__(7493);
;// CONCATENATED MODULE: ./src/changes/upgrade.ts
// Which packages a command moved, for the title of its change and for the writer.





/** A package and its version in a manifest, such as `"express": "^5.1.0"` or `flask==3.1`. Not `line-length = 88`. */
const LISTED = /^\W*?([\w@][\w@./-]*?)(?:\/v\d+)?(?:\[[^\]]*\])?(?! = \d)["']?\s*(?:[:=<>~^ ]|version\b|["'{])+v?(\d[\w.+-]*)/;
/** Where a package can start within a line. */
const BEFORE_PACKAGE = /[,[{]\s*(?=["'])|^require /;
/** These have a version in a manifest, and are no packages. */
const NO_PACKAGE = /^(?:(?:\w+-)?version|requires-python|edition|go)$/;
/** Python's tools take these spellings of a name for the same. */
const plainName = (name) => name.toLowerCase().replace(/[_.]/g, '-');
function movesIn(edits, commands) {
    const manifests = edits.filter(({ path }) => !(0,policy/* isLockFile */.ue)(path) && ((0,changes_manifests/* isManifest */.Yh)(path) || /(?:go\.mod|\.toml)$/.test(path)));
    const lines = (0,src_patch/* diffFiles */.pm)(manifests, 0).flatMap(({ hunks }) => hunks.flatMap(hunk => hunk.lines));
    const listed = (sign, among = lines) => new Map(among
        .flatMap(line => (line[0] === sign ? line.slice(1).split(BEFORE_PACKAGE) : []))
        .flatMap(part => (LISTED.test(part) ? [LISTED.exec(part).slice(1)] : [])));
    const [old, now] = [listed('-'), listed('+')];
    // go.sum keeps the versions that are no longer used, and go.mod lists every one that is.
    const locked = edits
        .filter(({ path }) => (0,policy/* isLockFile */.ue)(path) && !path.endsWith('go.sum'))
        .flatMap(edit => (0,lock/* accountOf */.XP)(edit).moved)
        .map(({ name, from, to }) => ({ name, from: from.join(' and '), to: to.join(' and ') }));
    const unlocked = [...now].map(([name, to]) => ({ name, from: old.get(name) ?? '', to }));
    const moves = (locked.length > 0 ? locked : unlocked).filter(({ name, from, to }) => from && to && from !== to && !NO_PACKAGE.test(name));
    const inCommands = new Set(commands.match(/@?[\w./-]+/g)?.map(word => plainName(word.replace(/\/v\d+$/, ''))));
    const inManifests = listed('+', lines.filter(line => !line.endsWith('// indirect')));
    const isNamed = moves.some(({ name }) => inCommands.has(plainName(name)));
    const named = isNamed ? inCommands : new Set([...inManifests.keys()].map(plainName));
    const once = new Map(moves.map(move => [move.name, { ...move, direct: named.has(plainName(move.name)) }]));
    return [...once.values()].sort((a, b) => Number(b.direct) - Number(a.direct));
}
function describeMove({ name, from, to }) {
    return `${name} from ${from} to ${to}`;
}
function upgradeSummary(moves) {
    const main = moves[0].direct ? moves.filter(({ direct }) => direct) : moves;
    return `Upgrade ${main.length <= 2
        ? main.map(describeMove).join(', and ')
        : (0,core_text/* someOf */.yU)(main.map(({ name }) => name), 3)}`;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/policy/guard.ts
var guard = __webpack_require__(208);
;// CONCATENATED MODULE: ./src/context/linter-data.ts
// SARIF and ESLint's JSON, turned into the `path:line: message [rule]` lines that most tools print.





const eslint = schemas/* array */.YOg(schemas/* object */.Ikc({
    filePath: schemas/* string */.YjP(),
    messages: schemas/* array */.YOg(schemas/* object */.Ikc({ ruleId: schemas/* string */.YjP().nullish(), message: schemas/* string */.YjP(), line: schemas/* number */.aig().optional() })),
}));
/** With `uriBaseId`, the `uri` starts from a folder that the run names in `originalUriBaseIds`. */
const sarifFile = schemas/* object */.Ikc({ uri: schemas/* string */.YjP(), uriBaseId: schemas/* string */.YjP(), index: schemas/* number */.aig() }).partial();
const MOST_BASES = 10;
const sarifPlace = schemas/* object */.Ikc({
    artifactLocation: sarifFile.optional(),
    region: schemas/* object */.Ikc({ startLine: schemas/* number */.aig().optional() }).optional(),
});
const sarifResult = schemas/* object */.Ikc({
    ruleId: schemas/* string */.YjP().nullish(),
    kind: schemas/* string */.YjP().optional(),
    message: schemas/* object */.Ikc({ text: schemas/* string */.YjP().optional() }),
    locations: schemas/* array */.YOg(schemas/* object */.Ikc({ physicalLocation: sarifPlace.optional() })).optional(),
    suppressions: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional(),
});
const sarifRun = schemas/* object */.Ikc({
    results: schemas/* array */.YOg(sarifResult),
    artifacts: schemas/* array */.YOg(schemas/* object */.Ikc({ location: sarifFile.optional() })),
    originalUriBaseIds: schemas/* record */.g1P(schemas/* string */.YjP(), sarifFile),
});
const sarif = schemas/* object */.Ikc({ runs: schemas/* array */.YOg(sarifRun.partial()) });
/** One of several JSON values: on a line of its own, or indented between two such lines. */
const DOCUMENT = /^[{[](?:.*[\]}]|\r?\n(?:[ \t].*\r?\n)+[\]}])$/gm;
/** From the first line that opens a JSON value to the last that closes one. A package manager prints lines around it. */
const WHOLE_DOCUMENT = /^(?:\{|\[(?=\s*[{\]]))(?:[^]*[\]}]$|[^]*)/m;
/** ESLint prints one line, and in a workspace each member's has that member's name before it. */
const ONE_LINE = /^.{0,200}?(\[\{"filePath":.*\])\s*$/gm;
/** A field that quoted a hidden file may be masked with its name and its comma, which leaves no valid JSON. */
const MASKED_LINE = new RegExp(`^[ \\t]+${guard/* HIDDEN_TEXT */.jZ.replaceAll('*', '\\*')}.*(\\s*\\})?`, 'gm');
/** Any other output stays as it is. */
function withDataAsLines(output, root) {
    return output
        .replace(ONE_LINE, (line, json) => linesOf(json, root) ?? line)
        .replace(DOCUMENT, json => linesOf(json, root) ?? json)
        .replace(WHOLE_DOCUMENT, json => linesOf(json, root) ?? json);
}
function linesOf(json, root) {
    const data = (0,core_text/* parseJson */.qF)(json.replace(MASKED_LINE, (_, end) => (end ? `"":0${end}` : '"":0,')));
    const fromEslint = eslint
        .safeParse((0,core_text/* fieldsOf */.Pf)(data).metadata ? (0,core_text/* fieldsOf */.Pf)(data).results : data)
        .data?.flatMap(({ filePath, messages }) => messages.map(each => lineOf(filePath, each.line, each.message, each.ruleId)));
    const fromSarif = sarif
        .safeParse(data)
        .data?.runs.flatMap(({ results = [], artifacts = [], originalUriBaseIds = {} }) => results
        .filter(({ kind = 'fail', suppressions = [] }) => kind === 'fail' && suppressions.length === 0)
        .map(({ ruleId, message, locations = [] }) => {
        const { artifactLocation, region } = locations[0]?.physicalLocation ?? {};
        const file = artifactLocation?.uri ? artifactLocation : artifacts[artifactLocation?.index ?? -1]?.location;
        return lineOf(pathOf(file, originalUriBaseIds, root), region?.startLine, message.text ?? '', ruleId);
    }));
    return (fromEslint ?? fromSarif)?.join('\n');
}
/** A base outside the checkout is a container's or another machine's name for it, and is left out. */
function pathOf(file = {}, bases, root, depth = 0) {
    const path = (0,external_node_querystring_.unescape)((file.uri ?? '').replace(/^file:(?:\/\/)?/, ''));
    if (path.startsWith('/') || !file.uriBaseId || depth > MOST_BASES)
        return path;
    const base = pathOf(bases[file.uriBaseId], bases, root, depth + 1);
    return base.startsWith('/') && !base.startsWith(root) ? path : external_node_path_.posix.join(base, path);
}
function lineOf(path, line, message, rule) {
    return `${path}:${line ?? 1}: ${(0,core_text/* oneLine */.TN)(message)}${rule ? ` [${rule}]` : ''}`;
}

// EXTERNAL MODULE: ./src/context/path-index.ts
var path_index = __webpack_require__(3581);
;// CONCATENATED MODULE: ./src/context/command-output.ts
// Reads what a linter, a compiler or a coverage tool printed as findings, each about one file.




/** A path and the line after it: `a.go:4`, `a.ts(4,`, `A.java:[4,`, `A.kt: (4,`, or `"a.py", line 4`. */
const LINE_NUMBER = String.raw `(?:(?::\[?|(?:: )?\(|[",: []{1,3}line[ =])(\d+))?`;
const LEADING_PLACE = new RegExp(String.raw `^((?:[a-z]:)?[^:"]+?)(?=:?$|:\[?\d|\(\d)${LINE_NUMBER}`, 'i');
const ANY_PLACE = new RegExp(String.raw `([\p{L}\p{N}_@./\\-]+)${LINE_NUMBER}`, 'gu');
/** `  12:5  warning`, under a line that holds only a path. */
const UNDER_HEADING = /^\s*(?:line |L)?(\d+):\d*\s/i;
/** Quoted source, as in `12 | code`. A path in it is no finding. */
const QUOTED = /^\s*>?\s*\d*\s*[|│]/;
/** Rust's style: the message comes on the line before its place. */
const ARROW = /^\s*(?:-->|┌─|╭─\[|,-\[)\s*/;
/** What a workspace's runner puts before each line: the member and its script, as in `packages/web lint: `. */
const MEMBER = /^([\w@./-]+)[ :][a-z][\w:-]*:(?: |$)/;
/** A row of a table that stands for a folder, with its files' bare names in the rows below. */
const FOLDER_ROW = /^[\sℹ#]*(?:\.\.\.[^/\s]*\/)?([\w@./-]+)\s*\|[\s\d.]+\|/;
/** How a command line moves to another folder. */
const CHANGES_FOLDER = /(?:^|[\s(;&])(?:cd|pushd|-C|--(?:prefix|cwd|dir|directory))[ =]+(?:"([^"]+)"|'([^']+)'|([^\s;&)]+))/g;
/** The uncovered lines at the end of a coverage table's row. */
const UNCOVERED = /[%|]\s+(?:\.\.\.)?(\d[\d,\s>-]*(?:exit[\d,\s>-]*)*)$/;
const COVERED = /\s100(?:\.0+)?%$|^[^|]*(?:\|\s+100(?:\.0+)?\s+){3,4}\|$/;
/** A runner repeats the script that it starts. */
const ECHO = /^[>$] /;
/** What a compiler adds to the finding before it, with a place of its own. */
const NOTE = /^(?:note|help): |^\S+: note: (?!.*\]$)|^\s+\S+:\d+:\d+$/;
/** Only this much of a line is searched for a path. */
const SEARCHED = 400;
/** Splits a command's output up. `root` is the checkout's. */
async function passagesIn({ command, output }, files, root) {
    const placeIn = await placeFinder(files, root);
    const moves = [...command.matchAll(CHANGES_FOLDER)].map(match => match[1] ?? match[2] ?? match[3]);
    const commandFolders = [external_node_path_.posix.join(...moves), ...moves.toReversed()];
    const passages = [];
    /** The members of a workspace print at the same time, so each has a heading of its own. */
    const headings = new Map();
    let rowFolder;
    let isOpen = false;
    for (const text of withDataAsLines(output, root).split('\n')) {
        const whole = text.slice(0, SEARCHED).replaceAll('file://', '').trimEnd();
        const [prefix = '', member = ''] = MEMBER.exec(whole) ?? [];
        const line = placeIn(member, commandFolders) ? whole : whole.slice(prefix.length);
        const heading = headings.get(member);
        const under = heading && UNDER_HEADING.exec(line);
        const folders = [rowFolder, member, ...commandFolders].flatMap(folder => folder || []);
        const isQuote = QUOTED.test(line) || (ECHO.test(line) && !/:\d/.test(line));
        const place = under || isQuote ? undefined : placeIn(line.replace(ARROW, '').trim(), folders);
        const last = passages.at(-1);
        if (under) {
            // A heading is a finding of its own only until something stands under it.
            const own = passages.findLastIndex(passage => passage.path === heading.path);
            if (passages[own].text.startsWith(heading.heading))
                passages.splice(own, 1);
            passages.push({ ...heading, text, ranges: [[Number(under[1]), Number(under[1])]] });
        }
        else if (place) {
            const message = ARROW.test(line) && isOpen && last ? takeLastLine(passages) : '';
            if (place.alone)
                headings.set(member, { ...place, heading: text });
            else
                headings.delete(member);
            passages.push({ ...place, path: COVERED.test(line) ? undefined : place.path, text: message + text });
        }
        else if (line && isOpen && last?.path && !/^[-=\s|]{20,}$/.test(line) && !FOLDER_ROW.test(line)) {
            last.text += `\n${text}`;
        }
        else {
            // This may name a file that is not shown, and what stands under it is no finding of the file before.
            if (/^\S*[./]\S*$/.test(line))
                headings.delete(member);
            rowFolder = FOLDER_ROW.exec(line)?.[1];
            passages.push({ text, ranges: [] });
        }
        isOpen = line !== '';
    }
    return countedOnce(passages).map(passage => (passage.path ? { ...passage, rule: ruleOf(passage) } : passage));
}
/** Tools also name files in notes, quoted source, headings and summaries. Those are no findings of their own. */
function countedOnce(passages) {
    const withLines = new Set(passages.flatMap(({ path, ranges }) => (path && ranges.length > 0 ? path : [])));
    const places = new Set();
    /** For each finding, how much other output had come before it. The same line after more of that is a summary's. */
    const printed = new Map();
    const counted = [];
    let others = 0;
    let hasFinding = false;
    for (const passage of passages) {
        const { text, path, ranges } = passage;
        const line = text.split('\n', 1)[0];
        const [place, last] = [`${path}:${ranges.join()}`, counted.at(-1)];
        const after = line.split(external_node_path_.posix.basename(path ?? line)).at(-1);
        const isMention = ranges.length === 0 && (withLines.has(path) || (withLines.size > 0 && /^[^\s:]/.test(after)));
        const isRepeat = (places.has(place) && /^:\d+$/.test(after)) || (printed.get(place + line) ?? others) < others;
        const isNote = hasFinding && NOTE.test(line);
        if (path && (isMention || isRepeat || isNote)) {
            if (last?.path && !isRepeat)
                last.text += `\n${text}`;
            else
                counted.push({ text, ranges: [] });
            continue;
        }
        counted.push(passage);
        hasFinding ||= !!path && !NOTE.test(line);
        places.add(place);
        if (after !== line)
            printed.set(place + line, others);
        if (!path || text !== line)
            others++;
    }
    return counted;
}
function takeLastLine(passages) {
    const last = passages.at(-1);
    const start = last.text.lastIndexOf('\n');
    if (start < 0)
        return last.path ? '' : `${passages.pop().text}\n`;
    const line = last.text.slice(start + 1);
    last.text = last.text.slice(0, start);
    return `${line}\n`;
}
/** Finds the first place in a line. Its path is tried from each of the `folders`, and then from the working directory. */
async function placeFinder(files, root) {
    const paths = await files.paths();
    const [known, index] = [new Set(paths), (0,path_index/* indexPaths */.N)(paths)];
    const top = `${root.replaceAll('\\', '/')}/`;
    function fromRoot(path) {
        return path.startsWith(top) ? path.slice(top.length) : path.startsWith('/') ? path : external_node_path_.posix.join(files.prefix, path);
    }
    function readings(written, folders) {
        const path = written.replaceAll('\\', '/');
        return path.startsWith('/') ? [path] : [...folders, '.'].map(folder => external_node_path_.posix.join(folder, path));
    }
    /** A path may also lack its first folders, or have a module's name before it. */
    function resolve(written, inexact) {
        if (known.has(fromRoot(written)))
            return fromRoot(written);
        const isExcluded = () => files.policy.whyExcluded(fromRoot(written).replace(/^(\.\.\/)+/, '') || '_');
        if (!inexact || written.startsWith('/') || isExcluded())
            return undefined;
        const { paths, parts } = index.closest(written);
        const isWhole = [written, paths[0]].some(path => path?.split('/').length === parts);
        return paths.length === 1 && isWhole ? paths[0] : undefined;
    }
    const first = (candidates, inexact) => candidates.reduce((found, candidate) => found ?? resolve(candidate, inexact), undefined);
    const at = (line) => (line ? [[Number(line), Number(line)]] : []);
    return (line, folders) => {
        if (!line)
            return undefined;
        // At the start of a line, a path may have spaces and no extension.
        const [, leading = line, number] = LEADING_PLACE.exec(line) ?? [];
        const exact = first(readings(leading, folders), false);
        if (exact)
            return { path: exact, ranges: at(number), alone: leading === line.replace(/:$/, '') };
        for (const [, written = '', lineNumber] of line.matchAll(ANY_PLACE)) {
            const path = /\w\.\w/.test(written) && first(readings(written.replace(/\.$/, ''), folders), true);
            if (path)
                return { path, ranges: lineNumber ? at(lineNumber) : uncovered(line), alone: written === line };
        }
        // A path such as `app/[id]/page.tsx` has marks that elsewhere stand around a path.
        for (const [, written = '', lineNumber] of line.matchAll(/(?<!\S)([^\s:]+\.\w+)(?::(\d+))?/g)) {
            const path = first(readings(written, folders), false);
            if (path)
                return { path, ranges: at(lineNumber) };
        }
        return undefined;
    };
}
function uncovered(line) {
    const ranges = [...(UNCOVERED.exec(line)?.[1] ?? '').matchAll(/(\d+)(?:-(\d+))?/g)];
    return ranges.map(([, first, last = first]) => [Number(first), Number(last)]);
}
/** A code such as `E501`, or a name in brackets or after two spaces at the end of the line, or one such as `lint/style/x`. */
const RULE = /(?<![\w/.-])([A-Z]{1,5}\d{2,5})(?![\w/]|\.\w|.*\S {2,}@?[a-z][\w@/-]*$)|(?:\[|(?:\(| {2})(?=@?[a-z]))([@-]?\w[\w@/:.-]*)[\])]?\s*$|\s((?:lint|[A-Z]\w+)(?:\/[a-zA-Z]+)+):?\s/;
function ruleOf({ text, path = '' }) {
    const line = text.split('\n', 1)[0].slice(0, SEARCHED);
    const [, code, name, nested] = RULE.exec(line) ?? [];
    const afterPlace = line.split(external_node_path_.posix.basename(path)).at(-1);
    const message = afterPlace.replace(/(["'`‘]).*?(?:\1|’)/g, '…').replace(/^\P{L}+|[\d|%]+/gu, '');
    return code ?? name ?? nested ?? ((0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(/\p{L}/u.test(message) ? message : ''), 60) || 'other');
}

// EXTERNAL MODULE: ./src/write/admit.ts
var admit = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/policy/command-edits.ts
var command_edits = __webpack_require__(1027);
// EXTERNAL MODULE: ./src/policy/programs.ts
var programs = __webpack_require__(1850);
// EXTERNAL MODULE: ./src/write/place.ts
var place = __webpack_require__(400);
;// CONCATENATED MODULE: ./src/propose/command-edits.ts
// Turns what `prepare` or `regenerate` wrote in the checkout into edits that may ship.










/** Runs commands on `files`, and undoes their edits. The checkout goes on holding `files`, which the next command needs too. */
async function takeEdits(tools, input, files, runCommands) {
    const { checkout, settings, shell, notify } = tools;
    await checkout.write(files.changes);
    const whyLeftOut = (path) => (0,command_edits/* whyNotShipped */.x)(files, settings, path);
    const fate = ({ path }) => (whyLeftOut(path) ? 'undone' : 'taken');
    const { taken, undone } = await checkout.commands.watch(input, runCommands, fate, shell);
    if (undone.length > 0) {
        const reasons = undone.map(path => `${path} ${whyLeftOut(path) ?? 'is inside a submodule'}`);
        notify({
            type: 'warning',
            message: `Some of what ${input} wrote was undone, and does not ship: ${(0,core_text/* someOf */.yU)(reasons, 20)}.`,
        });
    }
    const paths = taken.map(({ path }) => path);
    const known = await files.read(paths.filter(path => !(0,command_edits/* isWorkspaceLock */.V)(files, path)));
    const ours = new Set(files.changes.map(({ path }) => path));
    const edits = [];
    const refusals = [];
    for (const file of taken) {
        const holdsWork = checkout.options.from === 'head' && file.wasDirty && !ours.has(file.path);
        const edit = holdsWork
            ? { refused: 'has uncommitted changes, which never ship' }
            : editOf(file, (0,command_edits/* isWorkspaceLock */.V)(files, file.path) ? file.before : known.get(file.path));
        if ('refused' in edit)
            refusals.push(`${file.path} ${edit.refused}`);
        else if (!(0,src_patch/* isSameFile */.Dl)(edit.before, edit.after))
            edits.push(edit);
    }
    if (refusals.length > 0)
        return { refusal: `${(0,core_text/* someOf */.yU)(refusals)}.`, paths };
    const unread = edits.filter(isUnread);
    const read = (0,place/* withRenames */.Q3)(edits.filter(edit => !isUnread(edit)));
    const credential = (0,place/* addedCredential */.i4)(settings, [...read, ...unread.map(newLinesOf)]);
    if (credential)
        return { refusal: credential, paths };
    warnOfSavedFiles(tools, input, edits);
    return { files: read, ...(unread.length > 0 && { unread }) };
}
/**
 * Turns a file that a command wrote into an edit. `known` is the file as the run read it before, or why it may not be
 * edited.
 */
function editOf({ path, after, ...taken }, known) {
    const isOnlyForCommands = known && 'refused' in known && [policy_files/* BINARY */.eW, 'is a submodule'].includes(known.refused);
    const before = isOnlyForCommands ? taken.before : known;
    if (before && 'refused' in before)
        return before;
    if (after && 'refused' in after)
        return after;
    if (path === '.gitmodules' && submodulePaths(before) !== submodulePaths(after))
        return { refused: 'adds, removes or renames a submodule, and only a move to another commit can ship' };
    // One NUL in a comment would otherwise get any code past the judges.
    if ((0,policy_files/* isBinary */.Go)(after) && !(0,policy_files/* isBinary */.Go)(before) && ((0,programs/* hasProgramName */.y)(path) || before?.text))
        return { refused: 'should be text, and holds a NUL byte' };
    return { path, before, after };
}
function submodulePaths(file) {
    return [...(file?.text ?? '').matchAll(/^\s*path\s*=\s*(.*\S)/gm)]
        .map(([, path]) => path)
        .sort()
        .join('\n');
}
function isUnread({ path, before, after }) {
    return (0,policy/* isLockFile */.ue)(path) || (0,policy_files/* isBinary */.Go)(after ?? before);
}
/** The lines that are new, as a file of their own. Diffing a large lock file would cost far more. */
function newLinesOf({ path, before, after }) {
    const old = new Set((0,src_patch/* splitLines */.uz)(before?.text ?? ''));
    const text = (0,src_patch/* splitLines */.uz)(after?.text ?? '')
        .filter(line => !old.has(line))
        .join('');
    return { path, after: { text, encoding: 'utf8', executable: false } };
}
/** Runs the `regenerate` commands, each on what the last one wrote. */
async function regenerate(tools, start) {
    const { settings, shell, notify } = tools;
    const generated = [];
    let files = start;
    for (const [index, command] of settings.regenerate.entries()) {
        notify({ type: 'step', step: 'regenerate', message: `Running ${command}` });
        let result;
        const edits = await takeEdits(tools, 'regenerate', files, async () => {
            result = await shell.run(command, undefined, { network: true });
        });
        checkStarted(shell, 'regenerate', result);
        if (result.exitCode !== 0 || result.timedOut)
            return { failure: result };
        const name = (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(result.command), 150);
        if ('refusal' in edits)
            return {
                refusal: `${edits.refusal} \`${name}\` wrote that, and regenerate must obey the same rules as the model.`,
            };
        if ((0,changes_candidate/* allOf */.bn)(edits).length === 0)
            continue;
        const description = {
            summary: `Run ${name}`,
            category: 'chore',
            why: "The maintainer's regenerate command wrote this.",
        };
        generated.push({ ...(0,admit/* newChange */.rZ)(`g${index + 1}`, description), ...edits, origin: 'regenerate' });
        files = files.with((0,changes_candidate/* allOf */.bn)(edits));
    }
    return { generated, files };
}

;// CONCATENATED MODULE: ./src/propose/sweep.ts
// Works through the findings that `prepare` printed, in batches. Each finding is offered to the writer once.



const SAMPLE = 15;
const MESSAGE_LINES = 3;
const MOST_OTHER_OUTPUT = 1500;
function byRule(passages) {
    return (0,core_text/* groupBy */.$z)((0,context_passages/* findingsIn */._0)(passages), ({ rule }) => rule);
}
/**
 * Starts a sweep. A run does not store which findings the writer declined, so the first `skip` findings go to the end
 * of the queue. That keeps the same ones from using up the budget every night.
 */
function openSweep(start, policy, skip = 0) {
    /** Lines move as fixes are made, so a finding is known only by its rule and its file. */
    const keyOf = ({ rule, path }) => `${rule}\0${path}`;
    // A sample of every rule comes first, since a script that is written for the sample may mend all the rest.
    const rules = [...byRule(start).values()];
    const all = [...rules.flatMap(ofRule => ofRule.slice(0, SAMPLE)), ...rules.flatMap(ofRule => ofRule.slice(SAMPLE))];
    const from = skip % Math.max(1, all.length);
    const readOnly = new Set([...new Set(all.map(({ path }) => path))].filter(path => policy.whyNotEditable(path)));
    const isEditable = ({ path }) => !readOnly.has(path);
    let queue = [...all.slice(from), ...all.slice(0, from)].sort((a, b) => Number(isEditable(b)) - Number(isEditable(a)));
    let known = start;
    function waiting(now) {
        if (now === known)
            return queue;
        const byKey = (0,core_text/* groupBy */.$z)((0,context_passages/* findingsIn */._0)(now), keyOf);
        // A batch takes the first findings of a file, so those that were declined stand before the untried ones.
        queue = [...(0,core_text/* groupBy */.$z)(queue, keyOf)].flatMap(([key, { length }]) => byKey.get(key)?.slice(-length) ?? []);
        known = now;
        return queue;
    }
    return {
        waiting,
        takeBatch(now, most) {
            const taken = new Map();
            const isMany = (0,context_passages/* hasManyFindings */.Wp)(waiting(now));
            const take = (some, room) => {
                for (const passage of some.filter(each => !taken.has(each))) {
                    const text = (0,core_text/* shorten */.ml)(isMany ? messageOf(passage) : passage.text, Math.floor(most.characters / 4));
                    if (text.length >= room)
                        break;
                    room -= text.length + 1;
                    taken.set(passage, { ...passage, text });
                }
                return room;
            };
            const spare = take(queue.slice(0, most.findings), most.characters * 0.8) + most.characters * 0.2;
            // A finding in a file that may not be edited can explain the others, but is worth no batch of its own.
            queue = queue.slice(taken.size).filter(isEditable);
            const rest = now.filter(({ path }) => !path);
            const half = (isMany ? Math.min(spare, MOST_OTHER_OUTPUT) : spare) / 2;
            take(rest, half + take(rest.toReversed(), half));
            return now.filter(passage => taken.has(passage)).map(passage => taken.get(passage));
        },
    };
}
function messageOf({ text }) {
    const lines = text.split('\n').filter(line => !QUOTED.test(line));
    return lines.slice(0, MESSAGE_LINES).join('\n');
}
/** Both counts are the command's own, from before and after the work. */
function backlogOf(start, now) {
    const [found, left] = [start, now].map(byRule);
    const rules = [...new Set([...found.keys(), ...left.keys()])].map(rule => ({
        rule,
        found: found.get(rule)?.length ?? 0,
        left: left.get(rule)?.length ?? 0,
    }));
    return { found: (0,context_passages/* findingsIn */._0)(start).length, left: (0,context_passages/* findingsIn */._0)(now).length, rules };
}

;// CONCATENATED MODULE: ./src/propose/prepare.ts
// Runs the `prepare` commands, and tells the writer what they printed and changed.















/** How a linter that exits with 0 says that it found nothing. */
const ALL_CLEAR = /\bchecked \d+ files?|\ball (?:checks passed|matched files)|\b(?:no|0) (?:issues|problems|errors|warnings|offenses|findings)|files? (?:already formatted|left unchanged)|rated at 10\.00/i;
/** A linter that finds nothing may still say which settings it read, or that they are out of date. */
const SETTINGS_FILE = /\.(?:toml|jsonc?|ya?ml|cfg|ini|xml)$|\.config\.\w+$/;
const MOST_FOR_ALL_CLEAR = 600;
const MOST_MOVES = 60;
/**
 * Runs the `prepare` commands. Their edits are used only the first time, since a codemod may not be safe to repeat.
 * Later they run only to list the findings that are left.
 */
async function prepare(tools, start) {
    const { settings, shell, notify, checkout } = tools;
    const runs = [];
    const edits = await takeEdits(tools, 'prepare', start.files, async () => {
        for (const command of settings.prepare) {
            notify({ type: 'step', step: 'prepare', message: `Running ${command}` });
            let output = '';
            const result = await shell.run(command, undefined, {
                network: true,
                lenient: true,
                onWholeOutput: whole => (output = whole),
            });
            checkStarted(shell, 'prepare', result);
            if (result.exitCode === null || result.timedOut)
                throw new errors/* UserError */.yo(`prepare did not finish: ${(0,core_failure/* howItEnded */.qQ)(result)}.${result.timedOut ? ' If it needs longer, raise validate-timeout.' : ''}`);
            runs.push({ ...result, output });
        }
    });
    const paths = 'refusal' in edits ? edits.paths : (0,changes_candidate/* allOf */.bn)(edits).map(({ path }) => path);
    // Programs such as grep exit with 1 when they find nothing.
    const silent = runs.find(({ exitCode, output }) => exitCode > 1 && !output.trim());
    if (silent && !('refusal' in edits) && paths.length === 0)
        throw new errors/* UserError */.yo(`prepare failed, and printed nothing that says why: ${(0,core_failure/* howItEnded */.qQ)(silent)}. If that is as it should be, add \`|| true\`.`);
    const isFirst = start.history.rounds.length === 0;
    const moves = isFirst && !('refusal' in edits) ? movesIn((0,changes_candidate/* allOf */.bn)(edits), settings.prepare.join('\n')) : [];
    const candidate = isFirst ? await firstChange(tools, start, edits, moves) : (0,changes_candidate/* emptyCandidate */.ny)(start.files);
    const [kept] = candidate.kept;
    const prepared = { candidate, passages: [], installed: isFirst && (0,changes_manifests/* installs */.ps)(paths), moves };
    // The packages that they installed are still there, so nothing could be validated without their change.
    if (!kept && prepared.installed)
        return prepared;
    const files = start.files.with(kept ? (0,changes_candidate/* allOf */.bn)(kept) : []);
    const outputs = [];
    for (const run of runs)
        outputs.push(await passagesIn(run, files, checkout.repository.root));
    if (!kept && outputs.every((passages, index) => saysNothing(runs[index], passages)))
        return prepared;
    const passages = runs.flatMap(({ command, exitCode }, index) => [
        { text: `$ ${command}  # exited with ${exitCode}`, ranges: [] },
        ...outputs[index],
    ]);
    const failed = runs.some(({ exitCode, output }) => exitCode !== 0 && output.trim()) && (0,context_passages/* findingsIn */._0)(passages).length === 0;
    return { ...prepared, passages, failed };
}
function saysNothing({ exitCode }, passages) {
    // npm and pnpm repeat the script that they run, after `> `.
    const text = (0,context_passages/* printPassages */.bx)(passages.filter(({ text }) => !text.startsWith('> ')));
    const isFinding = ({ path, ranges }) => ranges.length > 0 || !SETTINGS_FILE.test(path);
    const isShort = !(0,context_passages/* findingsIn */._0)(passages).some(isFinding) && text.length <= MOST_FOR_ALL_CLEAR;
    return text === '' || (exitCode === 0 && isShort && ALL_CLEAR.test(text));
}
async function firstChange(tools, { files, history }, edits, moves) {
    const empty = (0,changes_candidate/* emptyCandidate */.ny)(files);
    const commands = (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(tools.settings.prepare.join('; ')), 150);
    const description = moves.length > 0
        ? { summary: (0,core_text/* shorten */.ml)(upgradeSummary(moves), 200), category: 'upgrade', why: `\`${commands}\` made these edits.` }
        : { summary: `Run ${commands}`, category: 'chore', why: "The maintainer's prepare commands made these edits." };
    const change = { ...(0,admit/* newChange */.rZ)('c1', description), origin: 'prepare' };
    if ('refusal' in edits) {
        tools.notify({ type: 'warning', message: `What prepare changed is refused. ${edits.refusal}` });
        return (0,changes_candidate/* drop */.gv)(empty, { change, stage: 'policy', reason: edits.refusal });
    }
    const formatted = { ...edits, files: (await tools.admitting.format?.(files, edits.files)) ?? edits.files };
    if ((0,changes_candidate/* allOf */.bn)(formatted).length === 0)
        return empty;
    const lines = (0,hunks/* changedLines */.MA)(formatted.files);
    const { maxChangedLines } = tools.settings;
    if (lines > maxChangedLines) {
        const reason = `It changes ${lines} lines, and max-changed-lines is ${maxChangedLines}. Raise that, or give prepare fewer files to change.`;
        return (0,changes_candidate/* drop */.gv)(empty, { change: { ...change, ...formatted }, stage: 'size', reason });
    }
    // A refusal with a maintainer's comment does not drop the change here, since the writer may be able to meet that
    // comment.
    const refusals = history.refusals.filter(({ comments }) => comments.length === 0);
    return dropRefused((0,changes_candidate/* keep */.aC)(empty, (0,admit/* withShortcuts */.qo)(tools.admitting, empty, { ...change, ...formatted })), {
        ...history,
        refusals,
    });
}
/** For the writer. */
function describePrepared(prompts, { candidate, passages, moves }, batch) {
    const [all, given] = [(0,context_passages/* findingsIn */._0)(passages), (0,context_passages/* findingsIn */._0)(batch.given)];
    const rules = [...byRule(all)].map(([rule, { length }]) => `${rule} (${length})`);
    const changed = candidate.kept.flatMap(changes_candidate/* allOf */.bn).map(({ path }) => path);
    const attributes = {
        findings: given.length < all.length ? `${given.length} of ${all.length}` : undefined,
        shortened: batch.given.length < passages.length ? 'true' : undefined,
    };
    return (0,core_text/* sections */.V0)(prompts.text('prepare'), (0,context_passages/* hasManyFindings */.Wp)(all) && prompts.text('sweep', { lines: String(batch.lines) }), given.length < all.length && (0,tags/* verbatim */.Bj)('all-findings-by-rule', {}, (0,core_text/* someOf */.yU)(rules, 40)), (0,tags/* verbatim */.Bj)('output', attributes, (0,context_passages/* printPassages */.bx)(batch.given)), changed.length > 0 && (0,tags/* verbatim */.Bj)('changed-by-commands', {}, (0,core_text/* shorten */.ml)(changed.join('\n'), 2000)), moves.length > 0 && prompts.text('upgrade'), moves.length > 0 && (0,tags/* verbatim */.Bj)('moved-packages', {}, (0,core_text/* someOf */.yU)(moves.map(describeMove), MOST_MOVES)));
}

// EXTERNAL MODULE: ./src/propose/result.ts
var propose_result = __webpack_require__(917);
// EXTERNAL MODULE: ./src/judge/index.ts + 2 modules
var judge = __webpack_require__(7300);
// EXTERNAL MODULE: ./src/write/writer.ts + 1 modules
var write_writer = __webpack_require__(5432);
// EXTERNAL MODULE: ./src/propose/draft.ts
var draft = __webpack_require__(7901);
;// CONCATENATED MODULE: ./src/propose/flaky.ts
// For a goal about a flaky test: repeats the test that the writer names, with the changes and without them.


const FLAKY = /\bflak(?:e?y|i)|\bde-?flak|\btests? flake|(?<!nix )\bflakes? (?:in|on|when)\b|intermittent|non-?deterministic|\bfails? (?:\w+ )?(?:sometimes|randomly|at random|occasionally|now and then)|(?:sometimes|randomly|occasionally) (?:fail|times? out)/i;
const MOST_RUNS = 100;
/** No further run starts after this, which keeps the whole within the time that a model's command has. */
const SECONDS = 45;
function isAboutFlakiness(goal) {
    return FLAKY.test(goal);
}
/** A count is missing where there is no command, no sandbox to run it in, or it did not end in time. */
async function repeatTest(validator, changed, command = '') {
    const script = `runs=0 failed=0 end=$(($(date +%s) + ${SECONDS}))
while [ $runs -lt ${MOST_RUNS} ] && [ "$(date +%s)" -lt $end ]; do
  runs=$((runs + 1))
  "\${BASH:-sh}" -e -o pipefail -c ${(0,core_text/* shellWord */.r7)(command)} </dev/null >/dev/null 2>&1 || failed=$((failed + 1))
done
echo "failed $failed of $runs"`;
    async function count(candidate) {
        const result = command ? await validator.workspace(candidate).run?.(script) : undefined;
        const [, failed, runs] = /^failed (\d+) of (\d+)$/m.exec(result?.output ?? '') ?? [];
        return runs ? { failed: Number(failed), runs: Number(runs) } : undefined;
    }
    return { command, before: await count((0,changes_candidate/* emptyCandidate */.ny)(changed.files)), after: await count(changed) };
}

// EXTERNAL MODULE: ./src/changes/coupling.ts
var coupling = __webpack_require__(9726);
// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
// EXTERNAL MODULE: ./src/code/tests.ts
var tests = __webpack_require__(5756);
// EXTERNAL MODULE: ./src/changes/shortcuts/goal.ts
var shortcuts_goal = __webpack_require__(4918);
// EXTERNAL MODULE: ./src/write/effect.ts
var write_effect = __webpack_require__(8098);
// EXTERNAL MODULE: ./src/propose/rework.ts
var rework = __webpack_require__(4468);
;// CONCATENATED MODULE: ./src/propose/validate.ts







/**
 * Runs the `regenerate` and then the `validate` commands on the kept changes. A `regenerate` that fails is a failed
 * validation, which a repair may mend. The changes cannot ship without what it writes, so they fall if that is refused.
 */
async function validate({ validator, admitting, history }, candidate) {
    if (candidate.validation)
        return candidate;
    const written = (0,changes_candidate/* filesAfter */.WT)(candidate);
    const regenerated = await validator.regenerate(written);
    if ('refusal' in regenerated)
        return (0,changes_candidate/* dropEverything */.tw)(candidate, 'policy', regenerated.refusal);
    const ended = (validation, rest = {}) => {
        const failedValidations = [...candidate.failedValidations, ...((0,core_failure/* isGreen */.gf)(validation) ? [] : [validation])];
        const validated = { ...candidate, ...rest, validation, failedValidations };
        validator.noteAttempt(validated);
        return validated;
    };
    if ('failure' in regenerated)
        return ended({
            tree: await validator.treeOf(written),
            status: 'failed',
            commands: [regenerated.failure],
            altered: [],
        });
    // Returning to a tree that was already reached only undoes earlier work.
    const reached = [await validator.treeOf(candidate.files), ...history.rounds.map(({ parentTree }) => parentTree)];
    if (reached.includes(await validator.treeOf(regenerated.files))) {
        const isUndone = regenerated.generated.length > 0;
        return (0,changes_candidate/* dropEverything */.tw)(candidate, 'apply', isUndone ? 'The regenerate commands undo it.' : 'It leads back to an earlier state of the code.');
    }
    const generated = regenerated.generated.map(change => (0,admit/* withShortcuts */.qo)(admitting, candidate, { ...change, id: `r${history.rounds.length + 1}-${change.id}` }));
    return ended(await validator.validate(regenerated.files), { generated });
}
function hasFailed({ validation }) {
    return validation?.status === 'failed';
}
/** In characters. */
const MOST_OUTPUT = 5000;
/**
 * Runs validation before the writer is asked, so that an old failure is not taken for one that a change caused. `base` is
 * the result without any change, and `told` is what the writer is told of the files as `prepare` left them.
 */
async function validateBase(tools, prepared) {
    const { settings, validator, shell, notify, prompts } = tools;
    if (settings.validate.length === 0)
        return { base: undefined, told: '' };
    const isChanged = prepared.kept.length > 0;
    const start = isChanged ? (await validate(tools, prepared)).validation : undefined;
    // What prepare installed is still there, so the old files would be tried with the new packages.
    const base = prepared.kept.some(changes_candidate/* isInstall */.OK) ? undefined : await validator.validate(prepared.files);
    const latest = start ?? base;
    for (const failure of latest ? (0,core_failure/* failedCommands */.EO)(latest) : []) {
        const obstacle = shell.obstacle(failure);
        if (obstacle)
            throw new errors/* UserError */.yo(`${(0,core_failure/* howItEnded */.qQ)(failure)} before any change (${(0,core_failure/* firstError */.bv)(latest)}). ${obstacle}`);
    }
    if (base?.status === 'failed')
        notify({ type: 'step', step: 'validate', message: (0,propose_result/* oldFailure */.iA)(base) });
    const commands = (0,tags/* verbatim */.Bj)('must-pass', {}, settings.validate.join('\n'));
    if (latest?.status !== 'failed')
        return { base, told: commands };
    const failure = (0,core_failure/* describeValidation */.PK)(latest, Math.min(MOST_OUTPUT, settings.contextTokens / 3));
    const advice = base?.status === 'failed'
        ? prompts.text('red-base')
        : "With the commands' edits, validation fails. Your changes must make it pass.";
    return { base, told: (0,core_text/* sections */.V0)(commands, advice, (0,tags/* verbatim */.Bj)('failure', {}, failure)) };
}

;// CONCATENATED MODULE: ./src/propose/salvage.ts



const salvage_MOST_RUNS = 10;
const MOST_SUSPECTS = 3;
/** Keeps the changes that pass without the breaking one, if a bounded `search` finds any, and drops the others. */
async function salvage(tools, broken, { search }) {
    const changes = [...broken.kept];
    if (!search || changes.length < 2)
        return keepOnly(broken, []);
    tools.notify({ type: 'step', step: 'validate', message: 'Looking for the changes that pass on their own' });
    const tried = new Set();
    async function passing(subset) {
        const part = keepOnly(broken, subset);
        if (part.kept.length === 0 || part.kept.length === changes.length)
            return undefined;
        const tree = await tools.validator.treeOf((0,changes_candidate/* filesAfter */.WT)(part));
        if (!tried.has(tree) && tried.size >= salvage_MOST_RUNS)
            return undefined;
        tried.add(tree);
        const { validation } = await validate(tools, part);
        return validation && (0,core_failure/* isGreen */.gf)(validation) ? part : undefined;
    }
    /** Adds as much of the group as passes, halving it when it does not. */
    async function grow(found, group) {
        const whole = await passing([...(found?.kept ?? []), ...group]);
        if (whole || group.length < 2)
            return whole ?? found;
        const half = Math.ceil(group.length / 2);
        return grow(await grow(found, group.slice(0, half)), group.slice(half));
    }
    let found;
    for (const suspect of suspects(tools, broken))
        found ??= await passing(changes.filter(change => change !== suspect));
    return found ?? (await grow(undefined, changes)) ?? keepOnly(broken, []);
}
/**
 * The changes to try leaving out one at a time: those whose files the failure names, the writer's last first. When the
 * base fails too, all are tried, because halving finds nothing if some change is needed to pass.
 */
function suspects({ base }, { kept, validation }) {
    const edited = (0,changes_candidate/* editsOfAll */.sE)(kept).map(file => file.path);
    const named = [...(0,core_failure/* placesIn */.yN)(validation, edited).keys()];
    const likely = kept.toReversed().filter(change => (0,changes_candidate/* touchesAny */.SP)(change, named));
    return base?.status === 'failed' ? [...new Set([...likely, ...kept.toReversed()])] : likely.slice(0, MOST_SUSPECTS);
}
/** Drops every other change for failing validation, and with it whatever was tied to them. */
function keepOnly(broken, subset) {
    const reason = `It was in a set that failed validation: ${(0,core_failure/* howItFailed */.J_)(broken.validation)}.`;
    const drops = broken.kept
        .filter(change => !subset.includes(change))
        .map((change) => ({ change, stage: 'validation', reason }));
    return (0,changes_candidate/* dropCoupled */._)((0,changes_candidate/* dropAll */.PA)(broken, drops));
}

;// CONCATENATED MODULE: ./src/propose/repair.ts











/** In characters. */
const repair_MOST_OUTPUT = 8000;
/**
 * Repairs until validation passes, the attempts are spent, or a failure or a tree repeats. If no repair passes, the
 * changes that pass without the breaking one go on.
 */
async function repair(tools, broken) {
    const { settings, validator, base } = tools;
    if ((0,core_failure/* isGreen */.gf)(broken.validation))
        return broken;
    if (!hasFailed(broken))
        return (0,changes_candidate/* dropEverything */.tw)(broken, 'validation', 'Validation tested another tree.');
    const tell = (message) => tools.notify({ type: 'step', step: 'repair', message });
    const trees = new Set([
        await validator.treeOf(broken.files),
        await validator.treeOf((0,changes_candidate/* filesAfter */.WT)({ ...broken, generated: [] })),
    ]);
    const failures = new Set([(0,core_failure/* failureSignature */.vH)(broken.validation)]);
    const isOldFailure = (0,core_failure/* failsAsBase */.rq)(broken.validation, base);
    const tried = [];
    let current = broken;
    let refusal;
    let ending;
    for (let count = 1; count <= settings.maxRepairs && hasFailed(current) && !ending; count++) {
        tell(`Repair ${count} of at most ${settings.maxRepairs}`);
        const failure = (0,core_failure/* describeValidation */.PK)(current.validation, Math.min(repair_MOST_OUTPUT, settings.contextTokens / 2));
        const task = refusal
            ? `${refusal.reason} None of it was applied. Try another, or answer with <no-change>.`
            : (0,core_text/* sections */.V0)(count === 1
                ? tools.prompts.text('repair')
                : 'Your repair is applied, and validation still fails. Write a further one.', (0,rework/* whatIsApplied */.k3)(current), isOldFailure && count === 1
                ? `${(0,core_failure/* howItFailed */.J_)(base)}, exactly as it did before your changes.`
                : (0,tags/* verbatim */.Bj)('failure', {}, failure));
        const answer = await tools.writer.amend('repair', task, validator.workspace(current));
        if (!('edit' in answer)) {
            ending = answer.declined;
            continue;
        }
        const offered = offerOf(current, answer);
        const result = await tryRepair(tools, current, answer, { trees });
        refusal =
            result !== 'repeats' && 'stage' in result
                ? { ...result, reason: `This repair was refused. ${result.reason}` }
                : undefined;
        if (refusal)
            current = { ...current, refusedRepairs: [...current.refusedRepairs, refusal] };
        else if (result === 'repeats')
            ending = 'the repair leads to a tree that was already tried.';
        else {
            current = result;
            const signature = (0,core_failure/* failureSignature */.vH)(current.validation);
            const reason = `This repair was tried, and ${(0,core_failure/* howItFailed */.J_)(current.validation)}.`;
            if (hasFailed(current))
                tried.push({ change: offered, stage: 'validation', reason });
            if (hasFailed(current) && failures.has(signature))
                ending = 'validation failed in the same way again.';
            failures.add(signature);
        }
    }
    if (ending)
        tell(`Stopped repairing: ${ending}`);
    if (!hasFailed(current))
        return current;
    const unrepaired = {
        ...broken,
        failedValidations: current.failedValidations,
        refusedRepairs: [...current.refusedRepairs, ...tried],
    };
    // Leaving a change out cannot cure a failure that the unchanged code has too.
    return salvage(tools, unrepaired, { search: !isOldFailure });
}
function offerOf({ kept, refusedRepairs, failedValidations }, written) {
    const summary = written.summary || 'Repair the failed validation';
    const id = `${kept[0].id}-r${refusedRepairs.length + failedValidations.length}`;
    return { ...(0,admit/* newChange */.rZ)(id, { ...written, summary }), repairs: [summary] };
}
/** Gives the repaired candidate with its validation, or why the repair is refused. */
async function tryRepair(tools, broken, written, { trees, mends = [] }) {
    const { admitting, validator, goal } = tools;
    const offered = offerOf(broken, written);
    const effect = await (0,write_effect/* effectOf */.$)(admitting, broken, { ...written, under: broken.kept, needs: [] });
    if ('problem' in effect)
        return (0,admit/* asDrop */.c3)(offered, effect);
    const change = (0,admit/* withShortcuts */.qo)(admitting, broken, { ...offered, files: effect.edits, placements: effect.placements });
    const old = mends.length === 0 ? await partThatMendsBase(tools, broken, effect) : [];
    const rest = effect.edits.filter(file => !old.includes(file));
    let repaired = rest.length > 0 ? fold(tools, broken, change, { ...effect, edits: rest }, mends) : broken;
    if (old.length > 0) {
        const why = `Validation already failed before any change (${(0,core_failure/* howItFailed */.J_)(tools.base)}), and nothing ships until it passes. This repairs that failure. ${change.why}`;
        const apart = { ...offered, origin: 'old-failure', why: why.trim() };
        repaired = (0,admit/* join */.fj)(admitting, repaired, apart, { ...effect, edits: old, under: repaired.kept });
    }
    const tree = await validator.treeOf((0,changes_candidate/* filesAfter */.WT)({ ...repaired, generated: [] }));
    if (trees.has(tree))
        return 'repeats';
    trees.add(tree);
    // A repair may rewrite a test that this round added, since that weakens nothing that was there before.
    const known = broken.kept.flatMap(({ findings }) => findings).map(({ detail }) => detail);
    const found = mends.length > 0
        ? repaired.kept.flatMap(({ findings }) => findings).filter(({ detail }) => !known.includes(detail))
        : change.findings;
    // An upgrade often takes away a setting of a tool, so there the judge decides.
    const isUpgrade = broken.kept.some(changes_candidate/* isInstall */.OK);
    const shortcuts = found.filter(shortcut => !(0,shortcuts_goal/* goalAllows */.U)(goal, shortcut) && !(isUpgrade && shortcut.kind === 'validation-script'));
    if (shortcuts.length > 0) {
        const details = shortcuts.map(({ kind, path, detail }) => `${kind} in ${path} (${detail})`).join('; ');
        return { change, stage: 'policy', reason: `It weakens the checks, which the goal does not ask for: ${details}.` };
    }
    const validated = await validate(tools, repaired);
    // Where `regenerate` writes something on the repaired changes that may not ship, it is the repair that is refused.
    return validated.validation ? validated : { ...validated.dropped.at(-1), change };
}
/** Makes the repair part of the changes whose files it edits, so that neither can ship without the other. */
function fold({ admitting }, candidate, repair, effect, mends) {
    const forGoal = candidate.kept.filter(({ origin }) => origin !== 'old-failure');
    const touched = candidate.kept.filter(change => (0,changes_candidate/* touchesAny */.SP)(change, effect.edits.map(file => file.path)));
    const needs = [...new Set([...mends, ...(touched.length === 0 && forGoal.length === 1 ? forGoal : touched)])];
    // The repair was written on top of every kept change, so it cannot conflict with one.
    return (0,admit/* join */.fj)(admitting, candidate, needs[0] ? (0,rework/* amendmentOf */.Zk)(needs[0], repair.repairs) : repair, {
        ...effect,
        needs,
    });
}
/**
 * What mends a failure that the base already had is no part of the goal's changes, so it ships as a change of its own.
 * That is the whole repair, or else its files that no change edits, tried on the base.
 */
async function partThatMendsBase({ base, validator }, { files, kept, validation }, effect) {
    if (base?.status !== 'failed')
        return [];
    const elsewhere = effect.edits.filter(({ path }) => !kept.some(change => (0,changes_candidate/* touchesAny */.SP)(change, [path])));
    const isMixed = elsewhere.length > 0 && elsewhere.length < effect.edits.length;
    for (const edits of isMixed ? [elsewhere, effect.edits] : [effect.edits]) {
        const own = (0,admit/* separate */.sj)({ ...effect, edits });
        if (own.absorbed.length > 0)
            continue;
        if (!isMixed && (0,core_failure/* failsAsBase */.rq)(validation, base))
            return edits;
        const earlier = (0,changes_candidate/* editsOfAll */.sE)(kept.filter(({ origin }) => origin === 'old-failure'));
        const alone = await validator.validate(files.with((0,src_patch/* combine */.kg)([earlier, own.files]) ?? own.files));
        if ((0,core_failure/* isGreen */.gf)(alone) || (alone.status === 'failed' && (0,core_failure/* failsLess */.fg)(alone, base)))
            return edits;
    }
    return [];
}

;// CONCATENATED MODULE: ./src/propose/prove.ts









const CHANGES_BEHAVIOUR = /^\W*(?:bug|fix|feat|security)/i;
/** Each proof costs up to two runs of validation. `proof: require` has no such limit. */
const MOST_REPORTED = 5;
const QUOTED_OUTPUT = 1200;
/** How languages say that a name does not exist. */
const NO_SUCH_NAME = /(?:Attribute|Import|ModuleNotFound|Name|NoMethod|Reference)Error|unexpected keyword|not a (?:function|constructor)|provide an export|exported member|does not exist|cannot find|undefined[: ]|unknown field|no (?:method|field|function|variant)|unresolved|undeclared|uninitialized constant|^\s*symbol:/i;
/** Runs the tests that a fix or a feature brings without it, to see them fail. */
async function prove(tools, passing) {
    const { proof: mode, maxRepairs } = tools.settings;
    if (mode === 'off' || passing.validation?.status !== 'passed' || !tools.base || !(0,core_failure/* isGreen */.gf)(tools.base))
        return passing;
    if (!passing.proofs)
        return withProofs(tools, passing);
    const [claim] = mode === 'require' ? claimsIn(passing).filter(([fix]) => passing.proofs.get(fix.id)?.status === 'unproven') : [];
    if (!claim)
        return passing;
    const mended = maxRepairs > 0 && (await mendTests(tools, passing, claim));
    const reason = `It is unproven: ${(0,core_text/* someOf */.yU)(claim.flatMap(testsOf))} passes with or without the change, and proof is require.`;
    return (mended ||
        (0,changes_candidate/* dropAll */.PA)(passing, claim.map((change) => ({ change, stage: 'proof', reason, score: (0,changes_candidate/* scoreOf */.uw)(passing, change) }))));
}
function testEditsOf({ files }) {
    return files.filter(({ path }) => (0,tests/* servesTests */.cE)(path));
}
/** The test files that a change adds lines to. */
function testsOf(change) {
    return (0,src_patch/* diffFiles */.pm)(testEditsOf(change), 0).flatMap(({ path, added }) => (added > 0 && (0,tests/* isTestPath */.MQ)(path) ? path : []));
}
function claimsIn({ kept }) {
    const written = kept.filter(({ origin }) => !origin);
    const onlyTests = written.filter(change => testEditsOf(change).length === change.files.length);
    const fixes = written.filter(change => CHANGES_BEHAVIOUR.test(change.category) && !onlyTests.includes(change));
    const bare = fixes.filter(change => testsOf(change).length === 0);
    const apart = onlyTests.filter(change => testsOf(change).length > 0);
    const whole = fixes.filter(change => !bare.includes(change)).map(change => [change]);
    return bare.length > 0 && apart.length > 0 ? [...whole, [...bare, ...apart]] : whole;
}
async function withProofs(tools, candidate) {
    const proofs = new Map();
    for (const claim of claimsIn(candidate).slice(0, tools.settings.proof === 'require' ? undefined : MOST_REPORTED)) {
        const proof = await tryTests(tools, candidate, claim);
        if (proof)
            proofs.set(claim[0].id, proof);
    }
    return { ...candidate, proofs };
}
/** Gives nothing where the tests could not be run as they are. */
async function tryTests({ validator, notify }, { files }, claim) {
    const tests = [...new Set(claim.flatMap(testsOf))];
    notify({ type: 'step', step: 'prove', message: `Trying ${(0,core_text/* someOf */.yU)(tests)} without "${claim[0].summary}"` });
    const edits = (0,src_patch/* combine */.kg)(claim.map(testEditsOf));
    const ready = edits && (await validator.regenerate(files.with(edits)));
    if (!ready || !('generated' in ready))
        return undefined;
    // A flaky test can fail once, so only a failure that repeats is proof.
    let validation = await validator.validate(ready.files);
    if (validation.status === 'failed')
        validation = await validator.validate(ready.files, 'again');
    if ((0,core_failure/* isGreen */.gf)(validation))
        return { status: 'unproven', tests };
    const [failure] = validation.status === 'failed' ? (0,core_failure/* failedCommands */.EO)(validation) : [];
    if (!failure)
        return undefined;
    const lacks = newNameIn(failure.output, claim);
    return {
        status: 'proven',
        tests,
        failure: { ...failure, output: (0,core_failure/* usefulPart */.Ch)(failure.output, QUOTED_OUTPUT) },
        ...(lacks && { lacks }),
    };
}
/** A name that the change adds, and that the output says is missing. Tests that fail for that have checked no behaviour. */
function newNameIn(output, claim) {
    const errors = output
        .split('\n')
        .filter(line => NO_SUCH_NAME.test(line))
        .join('\n');
    const code = claim.flatMap(({ files }) => (0,coupling/* editedIn */.Tm)(files)).filter(({ path }) => !(0,tests/* servesTests */.cE)(path));
    const names = code.flatMap(({ before, added, introduced }) => [...introduced.map(({ name }) => name), ...(added.join('\n').match(/\w+(?=\s*[(=:])/g) ?? [])].filter(name => !(0,definitions/* mentions */.wy)(before, name)));
    return names.find(name => name.length > 1 && !/Error$/.test(name) && (0,definitions/* mentions */.wy)(errors, name));
}
/** One repair for tests that pass either way. It is kept only if validation still passes and the tests then prove the change. */
async function mendTests(tools, candidate, claim) {
    const { id, summary } = claim[0];
    tools.notify({ type: 'step', step: 'repair', message: `Mending the tests of "${summary}", which pass without it` });
    const task = (0,core_text/* sections */.V0)(tools.prompts.text('prove'), (0,tags/* verbatim */.Bj)('pass-either-way', {}, claim.flatMap(testsOf).join('\n')));
    const answer = await tools.writer.amend('repair', task, tools.validator.workspace(candidate));
    if (!('edit' in answer))
        return undefined;
    const trees = new Set([await tools.validator.treeOf((0,changes_candidate/* filesAfter */.WT)({ ...candidate, generated: [] }))]);
    const result = await tryRepair(tools, candidate, { ...answer, summary: answer.summary || 'Mend the tests' }, { trees, mends: claim });
    if (result === 'repeats' || 'stage' in result || result.validation?.status !== 'passed')
        return undefined;
    const mended = await withProofs(tools, result);
    const owner = mended.kept.find(change => claim.some(other => other.id === change.id));
    return mended.proofs?.get(owner?.id ?? id)?.status === 'proven' ? mended : undefined;
}

;// CONCATENATED MODULE: ./src/propose/review.ts







const OLD_FAILURE_SHOWN = 1000;
/**
 * Reviews what the judge has not yet approved. Here an objection is binding: the hunk is taken out, or the change is
 * reworked or dropped.
 */
async function review(tools, start) {
    const pending = (0,changes_candidate/* judgedIn */.l7)(start).filter(change => !isApproved(change, start.reviewed.get(change.id)));
    if (pending.length === 0)
        return start;
    tools.notify({ type: 'step', step: 'review', message: `Reviewing ${(0,core_text/* plural */.LS)(pending.length, 'change')}` });
    const subjects = pending.map(change => withFurtherEdit(tools.subjectOf(change), change, start.reviewed.get(change.id)));
    const reviews = await tools.judge.review({
        subjects,
        workspace: tools.validator.workspace(start),
        facts: (0,core_text/* sections */.V0)(factsFor(start.validation, tools.base), outOfReach(tools.settings.protectedPaths)),
    });
    let candidate = pending.reduce((rest, change, at) => record(rest, change, reviews[at]), start);
    const current = ({ id }) => candidate.kept.find(change => change.id === id);
    const reasonFor = (at) => tools.judge.withEvidence(pending[at].id, objections(reviews[at]));
    const refused = pending.findIndex((change, at) => change.origin === 'regenerate' && objections(reviews[at]));
    // No model wrote it, so nobody can rework it.
    if (refused >= 0)
        return (0,changes_candidate/* dropEverything */.tw)(candidate, 'review', `What regenerate wrote for it was refused. ${reasonFor(refused)}`);
    for (const [at, review] of reviews.entries()) {
        // The rework of an earlier change may have absorbed this one.
        const change = current(pending[at]);
        if (change?.files === pending[at].files && objections(review))
            candidate = await obey(tools, candidate, change, review, reasonFor(at));
    }
    const unsure = reviews.findIndex(({ unsure }) => unsure);
    const suspects = pending.flatMap((change, at) => (reviews[at].unsure && current(change)) || []);
    if (suspects.length === 0)
        return candidate;
    return (0,rework/* rework */.Pv)(tools, candidate, suspects, tools.judge.withEvidence(pending[unsure].id, `Missing: ${reviews[unsure].missing}`));
}
/** Tells the judge of the protected paths. If it asked for an edit there, the change could only be dropped. */
function outOfReach(globs) {
    return globs.length > 0 ? `Only the maintainer may edit ${(0,core_text/* someOf */.yU)(globs)}, so no edit there is \`missing\`.` : '';
}
/** What the judge is told of validation, so that it need not check by eye what the tests have shown. */
function factsFor(validation, base) {
    if (validation.commands.length === 0)
        return 'No command was run on these changes.';
    return (0,core_text/* sections */.V0)(`With these changes, this passes${(0,core_failure/* ranNoTest */.hC)(validation) ? ', but finds no test to run' : ''}:\n${validation.commands.map(({ command }) => command).join('\n')}`, base?.status === 'failed' && `Without them, ${(0,core_failure/* describeValidation */.PK)(base, OLD_FAILURE_SHOWN)}`);
}
function isApproved(change, reviewed) {
    return !!reviewed?.approved && (0,src_patch/* isSameEdit */.fG)(reviewed.edits, (0,changes_candidate/* allOf */.bn)(change));
}
/** Identifies a hunk by its file and its changed lines, so that it is recognised after it has moved. */
function textOf({ diff, hunk }) {
    return [diff.path, ...(hunk?.lines.filter(line => line[0] !== ' ') ?? [])].join('\n');
}
/** Adds what is new since the last review. A hunk that drew an objection, and is still as it was, is asked about again. */
function withFurtherEdit(subject, change, reviewed) {
    if (!reviewed || change.origin === 'regenerate')
        return subject;
    const standing = (0,hunks/* piecesOf */.Xe)(subject.diffs).filter(piece => reviewed.objected.has(textOf(piece)));
    const further = [
        ...standing.map(({ diff, hunk }) => ({ ...diff, hunks: hunk ? [hunk] : [] })),
        ...(0,src_patch/* diffFiles */.pm)((0,src_patch/* compose */.Zz)((0,src_patch/* reversed */.TY)(reviewed.edits), (0,changes_candidate/* allOf */.bn)(change))),
    ];
    return { ...subject, further };
}
/** Notes the verdicts. The tree stays the same, so its validation holds. */
function record(candidate, change, review) {
    const objected = new Set(review.hunks.flatMap((piece, at) => (review.verdicts[at].decision === 'apply' ? [] : textOf(piece))));
    const withVerdicts = (other) => other === change ? { ...change, verdicts: [...change.verdicts, ...review.verdicts] } : other;
    return {
        ...candidate,
        kept: candidate.kept.map(withVerdicts),
        reviewed: new Map(candidate.reviewed).set(change.id, {
            edits: (0,changes_candidate/* allOf */.bn)(change),
            objected,
            approved: !objections(review),
            verdicts: review.verdicts,
        }),
    };
}
async function obey(tools, candidate, change, review, reason) {
    const decisions = review.verdicts.map(({ decision }) => decision);
    if (review.isWhole && decisions.every(decision => decision === 'ignore'))
        return (0,changes_candidate/* drop */.gv)(candidate, { change, stage: 'review', reason });
    // Taking a hunk out of a rework would bring back what was sent back, and taking one out beside a lock file would
    // leave the two at odds. So these are reworked instead.
    if (!review.isWhole || change.unread || decisions.includes('rework') || (review.missing && !review.unsure))
        return (0,rework/* rework */.Pv)(tools, candidate, [change], reason);
    const files = (0,hunks/* keepPieces */.jW)(change.files, decisions.map(decision => decision === 'apply'));
    return (0,changes_candidate/* keep */.aC)((0,rework/* forgetReview */.Aj)((0,changes_candidate/* withdraw */.ne)(candidate, change), change), (0,admit/* withShortcuts */.qo)(tools.admitting, candidate, { ...change, files }));
}
/** What the reviewer holds against this change in particular, or nothing. */
function objections({ verdicts, missing, unsure }) {
    const against = verdicts
        .filter(({ decision }) => decision !== 'apply')
        .map(({ path, line, decision, reason }) => `${path}:${line} (${decision}): ${reason}`);
    return [...against, ...(missing && !unsure ? [`Missing: ${missing}`] : [])].join('\n');
}

;// CONCATENATED MODULE: ./src/propose/score.ts






/** Scores changes that have all passed review, and drops the weak ones. What is then left is another tree. */
async function score(tools, unscored) {
    if (unscored.scores)
        return unscored;
    const { settings, judge } = tools;
    const candidate = { ...unscored, scores: settings.selfReflect ? await askForScores(tools, unscored) : [] };
    const weak = (0,changes_candidate/* judgedIn */.l7)(candidate).flatMap((change) => {
        const given = (0,changes_candidate/* scoreOf */.uw)(candidate, change);
        if (!given || (0,scores/* meets */.D)(given.score, settings.threshold))
            return [];
        const reason = given.score === 0 ? 'It scored 0.' : `It scored ${given.score}, below the threshold of ${settings.threshold}.`;
        return [
            { change, stage: 'score', reason, score: { ...given, reason: judge.withEvidence(change.id, given.reason) } },
        ];
    });
    const written = weak.filter(({ change }) => candidate.kept.includes(change));
    if (written.length > 0 || !weak[0])
        return (0,changes_candidate/* dropAll */.PA)(candidate, weak[0] ? written : beyondLimit(tools, candidate));
    const { change, score } = weak[0];
    const paths = (0,core_text/* someOf */.yU)(change.files.map(({ path }) => path));
    return (0,changes_candidate/* dropEverything */.tw)(candidate, 'score', `What regenerate wrote for it was refused. ${paths} scored ${score.score}: ${score.reason}`);
}
function askForScores({ notify, judge, validator, subjectOf, base }, candidate) {
    const subjects = (0,changes_candidate/* judgedIn */.l7)(candidate).map(subjectOf);
    notify({ type: 'step', step: 'reflect', message: `Scoring ${(0,core_text/* plural */.LS)(subjects.length, 'change')}` });
    return judge.score({
        subjects,
        workspace: validator.workspace(candidate),
        facts: factsFor(candidate.validation, base),
    });
}
/** `max-changed-lines` covers all rounds together, and the best changes get the room first. */
function beyondLimit({ history, settings }, candidate) {
    let left = settings.maxChangedLines - linesChangedIn(history.rounds);
    return (0,changes_candidate/* ranked */.ad)(candidate).flatMap(change => {
        const lines = (0,hunks/* changedLines */.MA)(change.files);
        if (lines <= left) {
            left -= lines;
            return [];
        }
        const reason = `It changes ${(0,core_text/* plural */.LS)(lines, 'line')}, and max-changed-lines leaves room for ${left}.`;
        return [{ change, stage: 'size', reason, score: (0,changes_candidate/* scoreOf */.uw)(candidate, change) }];
    });
}

;// CONCATENATED MODULE: ./src/propose/screen.ts




/** Drops what could not ship whatever the commands and the judge said, before they are paid for. */
function screen({ settings, history, judge, subjectOf }, candidate) {
    const large = candidate.generated?.find(change => !judge.hasRoomFor(subjectOf(change)));
    if (large) {
        const paths = (0,core_text/* someOf */.yU)(large.files.map(({ path }) => path));
        return (0,changes_candidate/* dropEverything */.tw)(candidate, 'size', `What regenerate wrote for it is too large to review within context-tokens: ${paths}.`);
    }
    const tooLarge = candidate.kept.flatMap((change) => {
        const lines = (0,hunks/* changedLines */.MA)(change.files);
        if (lines > settings.maxChangedLines)
            return [
                {
                    change,
                    stage: 'size',
                    reason: `It changes ${lines} lines, and max-changed-lines is ${settings.maxChangedLines}.`,
                },
            ];
        return judge.hasRoomFor(subjectOf(change))
            ? []
            : [{ change, stage: 'size', reason: 'It is too large to review within context-tokens.' }];
    });
    return (0,changes_candidate/* dropCoupled */._)(dropRefused((0,changes_candidate/* dropAll */.PA)(candidate, tooLarge), history));
}

// EXTERNAL MODULE: ./src/judge/subjects.ts + 2 modules
var subjects = __webpack_require__(3346);
;// CONCATENATED MODULE: ./src/propose/subjects.ts
// What the judge of a change needs to know of the user's commands, and of what became of the change so far.






const subjects_MOST_OUTPUT = 1200;
const GENERATED = 'No model wrote this. The maintainer has the command run on top of the other changes, and its work is part of the goal.';
const SWEEP = 'It is one part of a sweep. Findings that it leaves are no fault of it.';
const STAYS_INSTALLED = 'Its packages are installed, and the old versions cannot be run.';
const LEFT_TO_COMMANDS = "The maintainer's commands write lock files and generated files, so this change need not.";
function subjectsFor({ regenerate }, { prepared, batch }) {
    return change => {
        if (change.origin === 'regenerate')
            return (0,subjects/* subjectOf */.et)(change, [GENERATED]);
        return (0,subjects/* subjectOf */.et)(change, [
            ...change.verdicts.flatMap(({ decision, path }) => decision === 'ignore' ? `A hunk in ${path} was ignored, so check that the rest is complete.` : []),
            ...change.repairs.map(summary => `It includes a repair: ${summary}`),
            ...(prepared ? saidAbout(prepared.passages, batch.given, change) : []),
            ...(prepared && (0,context_passages/* hasManyFindings */.Wp)(prepared.passages) ? [SWEEP] : []),
            ...((0,changes_candidate/* isInstall */.OK)(change) ? [STAYS_INSTALLED] : []),
            ...(regenerate.length > 0 ? [LEFT_TO_COMMANDS] : []),
        ]);
    };
}
/** What `prepare` said of a change's files, and of the files that its tests are named after. */
function saidAbout(passages, given, change) {
    const paths = change.files.map(({ path }) => path);
    const stemOf = (path) => external_node_path_.posix.parse(path).name;
    const tested = paths.filter(tests/* isTestPath */.MQ).map(path => (0,tests/* testedName */.nm)(stemOf(path)));
    const isOwn = ({ path }) => !!path && (paths.includes(path) || tested.includes(stemOf(path)));
    const own = given.some(isOwn) ? given.filter(isOwn) : passages.filter(isOwn);
    const needsRest = change.origin === 'prepare' || (0,context_passages/* findingsIn */._0)(given).length === 0;
    const text = (0,core_text/* sections */.V0)((0,context_passages/* printPassages */.bx)(own), needsRest && (0,context_passages/* printPassages */.bx)(given.filter(({ path }) => !path)));
    return text
        ? [`Before the model wrote anything, the maintainer's commands printed:\n${(0,core_text/* shorten */.ml)(text, subjects_MOST_OUTPUT)}`]
        : [];
}

;// CONCATENATED MODULE: ./src/propose/round.ts


















/** Proposes changes for the goal, or for one batch of a sweep: validate the base → write → the stages below. */
async function proposeOnce(tools, start) {
    const { prompter, settings, validator } = tools;
    const { goal, images, files, history, prepared, batch } = start;
    const { prompts } = prompter;
    let candidate = prepared?.candidate ?? (0,changes_candidate/* emptyCandidate */.ny)(files);
    const { base, told } = await validateBase({ ...tools, prompts, history }, candidate);
    const ended = (result) => ({ ...result, baseValidation: base });
    const preparedFiles = (0,changes_candidate/* filesAfter */.WT)(candidate);
    const writer = await (0,write_writer/* openWriter */.Kn)(prompter, {
        ...{ goal, images, files: preparedFiles, paths: settings.paths, findings: batch?.given },
        told: (0,core_text/* sections */.V0)(describeHistory(history, prompter.contextTokens / 2), !!prepared?.passages.length && describePrepared(prompts, prepared, batch), isAboutFlakiness(goal) && prompter.modelCommands && prompts.text('flaky'), settings.regenerate.length > 0 && prompts.text('regenerate'), told),
    });
    const reply = await writer.generate(validator.workspace(candidate));
    // To give up on one batch of a sweep is to decline its findings, and says nothing of the others.
    const isSweep = !!prepared && !prepared.installed && (0,context_passages/* hasManyFindings */.Wp)(prepared.passages);
    const declines = (isSweep || !!batch?.waiting) && candidate.kept.length > 0 && base?.status !== 'failed';
    if (reply.kind === 'give-up' && !declines)
        return ended((0,propose_result/* givenUp */.bW)(candidate, (0,core_text/* sections */.V0)((0,propose_result/* oldFailure */.iA)(base), (0,propose_result/* gaveUp */.ly)(reply.reason))));
    if (reply.kind === 'no-change' && candidate.kept.length === 0)
        return ended((0,propose_result/* resultWithout */.CE)(candidate, (0,core_text/* sections */.V0)(reply.reason || 'The model found nothing to do.', (0,propose_result/* oldFailure */.iA)(base))));
    const round = {
        ...tools,
        prompts,
        goal,
        history,
        base,
        writer,
        judge: (0,judge/* openJudge */.S)(prompter, goal),
        subjectOf: subjectsFor(settings, start),
    };
    if (reply.kind === 'changes')
        candidate = await (0,draft/* admitReply */.O)(round, reply, candidate);
    candidate = await throughStages(round, candidate);
    if (!candidate.validation)
        return ended((0,propose_result/* resultWithout */.CE)(candidate, 'The edits that the model wrote are already in place.', base));
    if (candidate.kept.some(({ origin }) => origin === 'old-failure'))
        tools.notify({ type: 'warning', message: `${(0,propose_result/* oldFailure */.iA)(base)} A change of its own mends that.` });
    const stale = (0,changes_manifests/* staleManifests */.wT)(settings, preparedFiles, (0,changes_candidate/* filesAfter */.WT)(candidate), start.staleManifests);
    const validation = { ...candidate.validation, ...(stale.length > 0 && { stale }) };
    const repeat = reply.kind === 'changes' ? reply.changes.find(change => change.repeat)?.repeat : undefined;
    const flaky = (repeat || isAboutFlakiness(goal)) && { flaky: await repeatTest(validator, candidate, repeat) };
    const parentTree = await validator.treeOf(files);
    return ended((0,propose_result/* readyRound */.Wc)(candidate, { parentTree, model: prompter.model.name, validation, ...flaky }));
}
/** The stages that a draft goes through. A stage that has nothing to do returns the same object that it was given. */
const STAGES = [
    screen,
    validate,
    repair,
    review,
    score,
    prove,
];
/**
 * Whenever a stage does something, the candidate goes through all of them again. So what is left at the end is one tree
 * that every stage has passed as it is.
 */
async function throughStages(round, start) {
    let candidate = start;
    round.validator.noteAttempt(start);
    for (let at = 0; at < STAGES.length && candidate.kept.length > 0;) {
        const next = await STAGES[at](round, candidate);
        at = next === candidate ? at + 1 : 0;
        candidate = next;
    }
    return candidate;
}

;// CONCATENATED MODULE: ./src/propose/batches.ts
// One round of a run. It has one batch, unless `prepare` prints more findings than one request to the writer holds.







const BATCH = { findings: 100, characters: 24_000 };
/** How many changed lines we expect for one finding, until the first batch has shown the real number. */
const LINES_FOR_A_FIX = 4;
/** A generous guess, by which a sweep knows whether its budget may end before its findings do. */
const TOKENS_FOR_A_FINDING = 400;
/** Runs `prepare`, and proposes changes for one batch of its findings after another, until each has had its turn. */
async function inBatches(tools, { goal, images, runNumber, ...request }, now) {
    const { settings, notify, prompter } = tools;
    if (settings.prepare.length > 0)
        now.prepared ??= await prepare(tools, now);
    now.firstPrepared ??= now.prepared;
    const start = now.prepared?.passages ?? [];
    const isStuck = now.prepared?.installed && now.prepared.candidate.dropped.length > 0;
    if (now.prepared && start.length === 0 && (!request.isRequested || isStuck))
        return batches_record(tools, now, (0,propose_result/* resultWithout */.CE)(now.prepared.candidate, 'prepare reported nothing and changed nothing.'));
    const mayRunOut = settings.maxCost !== undefined || (0,context_passages/* findingsIn */._0)(start).length * TOKENS_FOR_A_FINDING > settings.maxTokens;
    const sweep = openSweep(start, now.files.policy, mayRunOut ? Math.max(0, runNumber - 1) * BATCH.findings : 0);
    const isSweep = (0,context_passages/* findingsIn */._0)(start).length > 0 && !now.prepared.installed;
    const characters = Math.min(BATCH.characters, prompter.contextTokens / 2);
    for (let isFirst = true;; isFirst = false) {
        const { files, history, prepared } = now;
        const passages = prepared?.passages ?? [];
        const lines = settings.maxChangedLines - linesChangedIn(history.rounds);
        const fixed = (0,context_passages/* findingsIn */._0)(start).length - (0,context_passages/* findingsIn */._0)(passages).length;
        const written = linesChangedIn(history.rounds, ({ origin }) => origin !== 'prepare');
        const fits = Math.floor(lines / (fixed > 0 && written > 0 ? written / fixed : LINES_FOR_A_FIX));
        now.isFull = !isFirst && fits < 1;
        if (now.isFull)
            return;
        const given = sweep.takeBatch(passages, { findings: Math.max(1, Math.min(BATCH.findings, fits)), characters });
        const batch = { given, waiting: isSweep ? sweep.waiting(passages).length : 0, lines };
        if (batch.waiting > 0 || !isFirst) {
            const message = `Taking up ${(0,context_passages/* findingsIn */._0)(given).length} of ${(0,core_text/* plural */.LS)((0,context_passages/* findingsIn */._0)(passages).length, 'finding')}`;
            notify({ type: 'step', step: 'prepare', message });
        }
        const staleManifests = history.rounds.at(-1)?.validation.stale ?? request.staleManifests;
        const result = await proposeOnce(tools, { goal, images, files, history, staleManifests, prepared, batch });
        batches_record(tools, now, result);
        if (!isSweep)
            return;
        // No further batch could ship on a failing base, or without the edits that the findings were printed for.
        if (!result.files && (result.baseValidation?.status === 'failed' || prepared.candidate.kept.length > 0))
            return;
        now.prepared ??= await prepare(tools, now);
        if (sweep.waiting(now.prepared.passages).length === 0)
            return;
    }
}
function batches_record({ notify }, now, result) {
    warnOfUnshipped(notify, result.rounds[0]?.validation ?? result.failedValidation);
    const { rounds, dropped } = now.history;
    now.history = { ...now.history, rounds: [...rounds, ...result.rounds], dropped: [...dropped, ...result.dropped] };
    if (!result.files && result.dropped.length === 0)
        now.history.declined = result.reason;
    now.results.push(result);
    if (result.files)
        Object.assign(now, { files: result.files, prepared: undefined });
    else if (now.prepared)
        now.prepared = { ...now.prepared, candidate: { ...now.prepared.candidate, dropped: [] } };
}
function backlogNow({ firstPrepared, prepared, history }) {
    // The linter counted on top of its fixer's edits, so without those its counts are too low.
    if (history.dropped.some(({ origin }) => origin === 'prepare') || prepared?.failed)
        return undefined;
    const backlog = firstPrepared && prepared && !firstPrepared.installed && backlogOf(firstPrepared.passages, prepared.passages);
    return backlog && backlog.found > 0 ? backlog : undefined;
}
function warnOfUnshipped(notify, validation) {
    if (!validation?.unshipped)
        return;
    const message = `Validation saw files that do not ship as they were, so its result may not hold without them: ${(0,core_text/* someOf */.yU)(validation.unshipped, 10)}. Commit them, or have git ignore them.`;
    notify({ type: 'warning', message });
}

;// CONCATENATED MODULE: ./src/propose/index.ts







/** The ways in which a round can ship nothing, the most informative first. Each has the words for the run's reason. */
const ENDINGS = {
    'validation-failed': 'failed validation',
    rejected: 'was rejected',
    'no-change': 'found nothing more to do',
};
/** Pursues a goal for up to `rounds` rounds, each on the result of the last, until one ships nothing. */
async function propose(tools, request) {
    const { settings, notify, signal } = tools;
    const { files, refusals, pullDiff } = request;
    const now = { files, history: { rounds: [], dropped: [], refusals, pullDiff }, results: [] };
    let ending = settings.rounds > 1 ? 'stopped at the limit of rounds' : '';
    for (let round = 1; round <= settings.rounds && !now.isFull; round++) {
        const choice = await request.onRound?.({ round, passed: structuredClone(now.history.rounds) });
        if (settings.rounds > 1)
            notify({ type: 'step', step: 'round', message: `Round ${round} of at most ${settings.rounds}` });
        const prompter = { ...tools.prompter, model: chosenModel(tools.prompter.model, choice, notify) };
        const admitting = { ...tools.admitting, reconcile: (0,reconcile/* reconciler */.z)(prompter) };
        const done = now.results.length;
        try {
            await inBatches({ ...tools, prompter, admitting }, request, now);
        }
        catch (error) {
            // A spent budget or an outage ends the loop, and does not cost the rounds that passed.
            if (now.history.rounds.length === 0 || !(error instanceof errors/* UserError */.yo) || signal.aborted)
                throw error;
            notify({ type: 'warning', message: `Round ${round} stopped, and the earlier work is kept: ${error.message}` });
            ending = `round ${round} was cut short`;
            break;
        }
        const results = now.results.slice(done);
        if (results.some(({ status }) => status === 'changed'))
            continue;
        const [result] = Object.keys(ENDINGS).flatMap(status => results.filter(each => each.status === status));
        if (round === 1)
            return withoutShipping(result, now);
        const message = `Round ${round} changed nothing: ${result.reason}`;
        notify(result.status === 'validation-failed' ? { type: 'warning', message } : { type: 'step', step: 'round', message });
        ending = `round ${round} ${ENDINGS[result.status]}`;
        break;
    }
    signal.throwIfAborted();
    const { rounds, dropped } = now.history;
    const backlog = backlogNow(now);
    const reason = describe(now.history, backlog, now.isFull ? 'stopped at max-changed-lines' : ending, settings.dryRun);
    return {
        status: 'changed',
        reason,
        rounds,
        dropped,
        baseValidation: now.results[0].baseValidation,
        backlog,
        files: now.files,
    };
}
function withoutShipping(result, now) {
    const stillInstalled = now.firstPrepared?.installed &&
        'The files are as they were, but the packages that prepare installed are still there: install yours again.';
    const { dropped } = now.history;
    const isOneOfSeveral = result.status === 'rejected' && dropped.length > result.dropped.length;
    return {
        ...result,
        reason: (0,core_text/* sections */.V0)(isOneOfSeveral ? (0,propose_result/* whyRejected */.X0)(dropped) : result.reason, stillInstalled),
        dropped,
        backlog: backlogNow(now),
    };
}
function chosenModel(model, choice, notify) {
    // Other values are ignored in silence, since a callback that only logs often returns something by accident.
    if (typeof choice === 'string') {
        notify({
            type: 'warning',
            message: 'onRound returned text, which is ignored. To choose a model, return { model }.',
        });
    }
    const name = choice?.model;
    if (!name)
        return model;
    if (typeof name !== 'string')
        throw new errors/* UserError */.yo('The model that onRound returns must be a name, as a string.');
    return model.using(name);
}
function describe({ rounds, dropped }, backlog, ending, dryRun) {
    const score = (0,scores/* lowest */.$k)(rounds);
    const facts = [
        `${(0,core_text/* plural */.LS)(rounds.flatMap(round => round.changes).length, 'change')} reviewed${rounds.length > 1 ? ` in ${rounds.length} rounds` : ''}`,
        score === null ? 'not scored' : `lowest score ${score}`,
        (0,validation/* validationInWords */.mZ)(rounds.at(-1).validation),
        (0,validation/* proofInWords */.B3)(rounds.flatMap(round => round.changes)),
    ];
    const asides = [
        dropped.length > 0 && `${dropped.length} dropped`,
        backlog && `${backlog.left} of ${backlog.found} findings left`,
        ending,
        dryRun && 'a dry run, so only the patch is saved',
    ];
    return `${[facts.filter(Boolean).join(', '), ...asides].filter(Boolean).join('; ')}.`;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/propose/validator.ts
// Runs the user's `validate` and `regenerate` commands on a set of files. Each git tree is tried only once.





const MOST_UNSHIPPED = 100;
function openValidator(tools, trees, modelCommands) {
    const built = new Map();
    const validated = new Map();
    const regenerated = new Map();
    /** The files that validation itself creates, such as reports. They are not warned about as files that do not ship. */
    const byProducts = new Set();
    let best;
    function treeOf({ changes }) {
        const key = (0,external_node_crypto_.createHash)('sha1');
        for (const { path, after } of changes)
            key.update(JSON.stringify([path, after]));
        return (0,core_text/* remembered */.HK)(built, key.digest('hex'), async () => trees.build(await trees.base(), changes));
    }
    async function runValidate(files, tree) {
        const { settings, checkout, shell, notify } = tools;
        const validation = { tree, status: 'not-validated', commands: [], altered: [] };
        if (settings.validate.length === 0)
            return validation;
        await checkout.write(files.changes);
        const outsiders = (await checkout.unshipped(tree)).filter(path => !byProducts.has(path));
        const edited = new Set(files.changes.map(file => file.path));
        async function runEach() {
            for (const command of settings.validate) {
                notify({ type: 'step', step: 'validate', message: `Running ${command}` });
                validation.commands.push(await shell.run(command));
                // After each command, since a later one could hide what an earlier one did.
                validation.altered = await checkout.altered();
                if (validation.altered.length > 0 || (0,core_failure/* failedCommands */.EO)(validation).length > 0)
                    break;
            }
        }
        // New files stay: they are reports that a later step may want, or someone's new work.
        const isFirst = validated.size === 0;
        const { undone } = await checkout.commands.watch('validate', runEach, ({ path, tracked, existed }) => {
            if (isFirst && !existed)
                byProducts.add(path);
            return tracked || edited.has(path) ? 'undone' : 'left';
        }, shell);
        const unshipped = [...new Set([...undone, ...outsiders])].filter(path => !edited.has(path) && !byProducts.has(path));
        if (unshipped.length > 0)
            validation.unshipped = unshipped.slice(0, MOST_UNSHIPPED);
        if (validation.altered.length > 0)
            validation.status = 'altered';
        else if ((0,core_failure/* failedCommands */.EO)(validation).length > 0)
            validation.status = 'failed';
        else if (!(0,core_failure/* ranNoTest */.hC)(validation))
            validation.status = 'passed';
        if (validation.status !== 'passed')
            await checkout.restore();
        return validation;
    }
    return {
        treeOf,
        noteAttempt(candidate) {
            const passes = (each) => Number(!!each?.validation && (0,core_failure/* isGreen */.gf)(each.validation));
            const lead = passes(candidate) - passes(best) || candidate.kept.length - (best?.kept.length ?? 1);
            if (lead >= 0 || (candidate.kept.length > 0 && candidate.files !== best?.files))
                best = candidate;
        },
        bestAttempt: () => best,
        async validate(files, again) {
            const tree = await treeOf(files);
            const validation = (!again && validated.get(tree)) || (await runValidate(files, tree));
            validated.set(tree, validation);
            return validation;
        },
        regenerate: async (files) => (0,core_text/* remembered */.HK)(regenerated, await treeOf(files), () => regenerate(tools, files)),
        workspace(candidate) {
            const files = (0,changes_candidate/* filesAfter */.WT)(candidate);
            const run = async (command) => modelCommands.run(command, { before: await treeOf(candidate.files), after: await treeOf(files) });
            return { files, run: modelCommands && run };
        },
        script: modelCommands &&
            (async (command, files) => modelCommands.script(command, { before: await trees.base(), after: await treeOf(files) })),
    };
}

// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/trees.ts
var repo_trees = __webpack_require__(2749);
// EXTERNAL MODULE: ./src/run/destination.ts
var destination = __webpack_require__(8053);
// EXTERNAL MODULE: ./src/run/guidance.ts
var guidance = __webpack_require__(1883);
// EXTERNAL MODULE: ./src/run/inputs.ts
var inputs = __webpack_require__(4280);
// EXTERNAL MODULE: ./src/run/model-commands.ts + 1 modules
var model_commands = __webpack_require__(2462);
// EXTERNAL MODULE: ./src/run/prompts.ts
var prompts = __webpack_require__(3914);
// EXTERNAL MODULE: ./src/run/proposal-file.ts
var proposal_file = __webpack_require__(7186);
// EXTERNAL MODULE: ./src/run/publish.ts + 4 modules
var publish = __webpack_require__(6964);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
// EXTERNAL MODULE: ./src/run/shell.ts + 6 modules
var run_shell = __webpack_require__(2753);
;// CONCATENATED MODULE: ./src/run/propose.ts






















async function proposeIn(session, repository, task) {
    const { settings, env } = session;
    // What is published starts from the last commit, so that nobody's uncommitted work goes with it.
    const from = task.publishes || settings.mode === 'propose' ? 'head' : 'worktree';
    const exclusive = from === 'head' && env.GITHUB_ACTIONS === 'true';
    const checkout = await (0,src_checkout/* openCheckout */.Hj)(repository, { from, exclusive, notify: session.notify });
    try {
        const parts = await proposeAndPublish(session, repository, checkout, {
            ...task,
            publishes: task.publishes && !settings.dryRun,
        });
        const keeps = parts.status === 'changed' && !settings.dryRun && !task.revision?.visiting;
        return keeps ? await (0,report/* goOnFrom */.US)(parts, () => checkout.keep()) : parts;
    }
    finally {
        await checkout.close();
    }
}
async function proposeAndPublish(session, repository, checkout, task) {
    const { settings, signal, notify } = session;
    const { goal, publishes, onRound, issue, revision } = task;
    const { from } = checkout.options;
    if (settings.autoMergeThreshold !== undefined && (!settings.selfReflect || settings.validate.length === 0)) {
        const lacking = settings.selfReflect ? 'a `validate` command' : '`self-reflect`';
        notify({ type: 'warning', message: `\`auto-merge-threshold\` has no effect without ${lacking}.` });
    }
    const shell = await (0,run_shell.openShell)(session, repository);
    const images = await (0,inputs/* readImages */.H)(session);
    const prompter = await (0,prompts/* openPrompter */.A)(session, revision ? (0,guidance/* placeAt */.BW)(repository, revision.base) : repository);
    const trees = new repo_trees/* Trees */.Y(repository, from);
    const target = from === 'head'
        ? (revision?.target ?? (await (0,destination/* findTarget */.FB)(session, repository, { required: publishes, issue })))
        : undefined;
    return (0,report/* goOnFrom */.US)({ branch: target?.heading.branch ?? null }, async () => {
        const decision = target ? await (0,publish.lookBefore)(session, target, publishes) : { refusals: [] };
        if ('skipped' in decision) {
            const outcome = { status: 'skipped', reason: decision.skipped.reason, rounds: [], dropped: [] };
            return { ...decision.skipped, proposalPath: (await (0,proposal_file/* saveProposal */.Ot)(session, trees, target.heading, outcome)).path };
        }
        const files = (0,masked_edits.guardFiles)(await (0,repo_files/* openFiles */.K)(repository, { from, settings, rulesFrom: revision?.base, alsoHidden: revision?.alsoHidden }), session.guard);
        const commands = { settings, notify, checkout, shell };
        const modelCommands = (0,model_commands.openModelCommands)(session, repository, shell, files.policy);
        const validator = openValidator(commands, trees, modelCommands);
        const admitting = {
            ...{ settings, notify, script: validator.script, manifests: await (0,shortcuts/* readManifests */.PX)(files, files.prefix) },
            format: (base, edits) => format(commands, base, edits),
        };
        const { files: shipped, ...outcome } = await propose({ ...commands, prompter: { ...prompter, modelCommands }, admitting, validator, signal }, {
            goal,
            images,
            files,
            refusals: decision.refusals,
            pullDiff: revision?.diff,
            staleManifests: revision?.staleManifests,
            isRequested: !!(issue ?? revision),
            runNumber: Number(session.env.GITHUB_RUN_NUMBER) || 1,
            onRound: onRound && (next => onRound(session.guard.maskAll(next))),
        }).catch(async (error) => {
            // A cancel stops git too, so nothing more can be saved.
            const saved = signal.aborted ? {} : await saveAttempt(session, trees, validator, (0,errors/* messageOf */.bD)(error));
            throw new report/* Interrupted */.j$(error, saved);
        });
        const attempt = outcome.status === 'changed' ? {} : await saveAttempt(session, trees, validator, outcome.reason);
        // The patch and the proposal are saved first, so that a failure to write or to publish loses nothing.
        const parts = { ...(0,report/* outcomeParts */.x9)(outcome), ...attempt };
        const { tree } = parts;
        const saved = await (0,report/* goOnFrom */.US)(parts, async () => ({ patchPath: tree && (await (0,run_session/* savePatch */.aZ)(session, trees, tree)) }));
        return (0,report/* goOnFrom */.US)(saved, async () => {
            if (shipped && !settings.dryRun)
                await checkout.write(shipped.changes);
            if (!target)
                return {};
            const { proposal, path } = await (0,proposal_file/* saveProposal */.Ot)(session, trees, target.heading, outcome);
            return (0,report/* goOnFrom */.US)({ proposalPath: path }, async () => (publishes ? (0,publish.publishNow)(target.destination, proposal) : {}));
        });
    });
}
const MOST_IN_REPORT = 50_000;
/** Saves the best that a run which ships nothing had reached. `git apply` skips the lines before the first diff. */
async function saveAttempt(session, trees, validator, why) {
    const best = validator.bestAttempt();
    if (!best)
        return {};
    const patch = await trees.patch(await trees.base(), await validator.treeOf((0,changes_candidate/* filesAfter */.WT)(best)));
    if (patch.length === 0)
        return {};
    const head = `NOT APPROVED. This is the best attempt of a run that shipped nothing.\nWhy: ${(0,core_text/* oneLine */.TN)(session.guard.mask(why))}\n\n`;
    return {
        attemptPath: await session.save('attempt.patch', Buffer.concat([Buffer.from(head), patch])),
        attempt: (0,core_text/* shorten */.ml)(session.guard.mask((0,src_patch/* formatPatch */.Gu)((0,src_patch/* diffFiles */.pm)((0,changes_candidate/* editsOfAll */.sE)(best.kept)))), MOST_IN_REPORT),
    };
}


/***/ }),

/***/ 7851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ withholding),
/* harmony export */   z: () => (/* binding */ reconciler)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);





/** Has `apply-model` rewrite a hunk that did not fit. An answer that cannot be used leaves the hunk refused. */
function reconciler({ model, prompts, notify, contextTokens }) {
    return async ({ path, hunk, reason, region, firstLine, check }) => {
        const system = prompts.system('reconcile');
        const user = [
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('region', { path, 'first-line': firstLine }, region),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('failed-edit', { path }, hunk),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('reason', {}, reason),
        ].join('\n\n');
        if ((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateTokens */ .bP)(system + user) > contextTokens)
            return undefined;
        notify({ type: 'step', step: 'reconcile', message: `Fitting a hunk to ${path}` });
        try {
            return await model.ask({
                step: 'reconcile',
                role: 'apply',
                system,
                user,
                parse({ text }) {
                    if (text.includes('<no-change') && !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .containsEdit */ .ey)(text))
                        return { value: undefined };
                    const problem = check(text);
                    return problem ? { problem } : { value: text };
                },
            });
        }
        catch (error) {
            if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UnusableReply */ .M || error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ContextOverflow */ .G1)
                return undefined;
            throw error;
        }
    };
}
/** For an edit that a user hands us, which may be of a file that no run would show to a model. */
function withholding({ source, whyHidden, notify }, reconcile) {
    return async (request) => {
        // The whole file, since a region may start in the middle of a key.
        const file = (await source.read([request.path])).get(request.path);
        const text = file && 'text' in file ? file.text : request.region;
        const why = whyHidden(request.path) ?? (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .whySecret */ .Xz)(request.path, text);
        if (!why)
            return reconcile(request);
        notify({ type: 'warning', message: `${request.path} ${why}, so no model is asked to fit the edit to it.` });
        return undefined;
    };
}


/***/ })

};
