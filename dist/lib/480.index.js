export const id = 480;
export const ids = [480];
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1561);
/* harmony import */ var _write_admit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8238);
/* harmony import */ var _write_writer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5432);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(917);
/* harmony import */ var _rework_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4468);
// Turns the writer's first reply into a candidate.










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
        ...(0,_write_admit_js__WEBPACK_IMPORTED_MODULE_5__/* .newChange */ .rZ)(`c${lastId + index + 1}`, {
            ...written,
            summary: written.summary || (0,_core_text_js__WEBPACK_IMPORTED_MODULE_9__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_9__/* .oneLine */ .TN)(tools.goal), 70),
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
    const result = await (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_5__/* .admit */ .w4)(tools.admitting, candidate, change, draft);
    if (!('problem' in result))
        return result;
    const feedback = `None of it was applied, so write all of it again.\n\n${result.reason}`;
    const written = result.problem === 'misfit' && (await (0,_rework_js__WEBPACK_IMPORTED_MODULE_8__/* .askForRework */ .$D)(tools, candidate, [change], feedback));
    if (!written)
        return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .drop */ .gv)(candidate, (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_5__/* .asDrop */ .c3)(change, result), (0,_changes_coupling_js__WEBPACK_IMPORTED_MODULE_2__/* .editedInText */ .a4)(draft.edit));
    return admitOrRework(tools, candidate, (0,_rework_js__WEBPACK_IMPORTED_MODULE_8__/* .describedBy */ .$9)(written, change), {
        ...draft,
        edit: written.edit,
        script: written.script,
    });
}
/** Writes a diff that nothing judges. There is no report to tell of a change that was dropped, so that is a fault. */
async function writeDiff(asker, admitting, brief, signal) {
    const { files, goal } = brief;
    const writer = await (0,_write_writer_js__WEBPACK_IMPORTED_MODULE_6__/* .openWriter */ .Kn)(asker, brief);
    const reply = await writer.generate({ files });
    if (reply.kind === 'no-change')
        return '';
    if (reply.kind === 'give-up')
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC((0,_result_js__WEBPACK_IMPORTED_MODULE_7__/* .gaveUp */ .ly)(reply.reason));
    const checks = { workspace: ({ kept }) => ({ files: files.with((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .editsOfAll */ .sE)(kept)) }) };
    const history = { rounds: [], dropped: [], refusals: [] };
    const candidate = await admitReply({ ...asker, admitting, writer, checks, goal, history, signal }, reply, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .emptyCandidate */ .ny)(files));
    const [lost] = candidate.dropped;
    if (lost)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The model's change "${lost.change.summary}" could not be used. ${lost.reason}`);
    return (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPatch */ .Gu)((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .diffFiles */ .pm)((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_1__/* .editsOfAll */ .sE)(candidate.kept)));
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
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1561);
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
    // Generated edits follow from the changes, so they are not what a maintainer refuses.
    const generated = (candidate.generated ?? []).map(change => ({
        ...recordOf(change, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(candidate, change)),
        verdicts: candidate.reviewed.get(change.id)?.verdicts ?? [],
        edits: [],
    }));
    const work = { changes, ...(generated.length > 0 && { generated }) };
    const failedValidations = [...candidate.failedValidations];
    const round = { ...about, ...work, tree: about.validation.tree, score: (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_4__/* .lowest */ .$k)((0,_core_scores_js__WEBPACK_IMPORTED_MODULE_4__/* .scoredIn */ .So)(work)), failedValidations };
    const dropped = [...candidate.dropped, ...candidate.refusedRepairs].map(droppedRecord);
    return { status: 'changed', reason: '', rounds: [round], dropped, files: (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .filesAfter */ .WT)(candidate) };
}
function recordOf(whole, score) {
    const { files, unread = [], origin, ...change } = whole;
    const diffs = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .diffFiles */ .pm)(files);
    return {
        ...change,
        ...(origin && { origin }),
        paths: (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(whole).map(file => file.path),
        ...(unread.length > 0 && { unread: unread.map(file => file.path) }),
        diff: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPatch */ .Gu)(diffs),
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
    return `${which}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(first?.reason ?? ''), 300)}`;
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _write_admit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8238);
/* harmony import */ var _write_place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(400);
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
        message: `Reworking "${summaries}": ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(feedback), 300)}`,
    });
    const task = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(tools.prompts.text('rework'), whatIsApplied(candidate), (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('sent-back', {}, summaries), (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('feedback', {}, feedback));
    const answer = await tools.writer.amend('rework', task, tools.checks.workspace(candidate));
    return 'edit' in answer ? answer : undefined;
}
/** The writer takes all that it wrote to be applied, so it is told of what is not. */
function whatIsApplied({ kept, dropped }) {
    const gone = [
        ...dropped.map(({ change, reason }) => `${change.summary}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(reason, 300)}`),
        ...kept
            .flatMap(({ verdicts }) => verdicts)
            .flatMap(({ decision, path, line }) => (decision === 'ignore' ? `The hunk at ${path}:${line}` : [])),
    ];
    return gone.length > 0 ? (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('not-applied', {}, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(gone.join('\n'), 2000)) : '';
}
/** The change after one more rework, in the writer's new words if it gave any. A command's work keeps its own. */
function describedBy(written, change) {
    const { summary, category, why } = written.summary && !change.origin ? written : change;
    return { ...change, summary, category, why: why || change.why, reworks: change.reworks + 1 };
}
/** An edit that only adds to other changes, and so has no words of its own. */
function amendmentOf(owner, repairs = []) {
    return { ...(0,_write_admit_js__WEBPACK_IMPORTED_MODULE_1__/* .newChange */ .rZ)(owner.id, { summary: '', category: owner.category, why: '' }), origin: owner.origin, repairs };
}
/**
 * Has kept changes mended, or else drops them for `reason`. Several are sent back together when the judge did not say
 * which of them it meant: the writer's edit then shows that.
 */
async function rework(tools, candidate, sentBack, reason, feedback = reason) {
    const written = await askForRework(tools, candidate, sentBack, feedback);
    if (!written)
        return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, sentBack.map(change => ({ change, stage: 'review', reason })));
    const onTop = await (0,_write_place_js__WEBPACK_IMPORTED_MODULE_2__/* .applyEdit */ .HU)(candidate.files.with((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .editsOfAll */ .sE)(candidate.kept)), written.edit);
    const touched = sentBack.filter(change => (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .touchesAny */ .SP)(change, (0,_write_place_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsOf */ .wG)(onTop)));
    const meant = touched.length > 0 ? touched : sentBack;
    const owners = meant.map((change, at) => describedBy(at === 0 ? written : { ...written, summary: '' }, change));
    const counted = owners.reduce((rest, owner, at) => (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .keep */ .aC)(rest, owner, [meant[at]]), candidate);
    const without = owners.reduce((rest, owner) => (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .withdraw */ .ne)(rest, owner), counted);
    const afresh = await (0,_write_place_js__WEBPACK_IMPORTED_MODULE_2__/* .applyEdit */ .HU)(candidate.files.with((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .editsOfAll */ .sE)(without.kept)), written.edit);
    // No model can write a command's work again, so that is only ever added to.
    const isFreshVersion = !(0,_write_place_js__WEBPACK_IMPORTED_MODULE_2__/* .isExact */ .u0)(onTop) &&
        ((0,_write_place_js__WEBPACK_IMPORTED_MODULE_2__/* .isExact */ .u0)(afresh) || (afresh.ok && !onTop.ok)) &&
        owners.every(({ origin }) => origin !== 'prepare');
    const [owner] = owners;
    const result = isFreshVersion
        ? await (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_1__/* .admit */ .w4)(tools.admitting, forgetReview(without, owner), { ...owner, files: [], placements: [] }, { ...written, under: without.kept, needs: [] })
        : await (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_1__/* .admit */ .w4)(tools.admitting, counted, amendmentOf(owner), { ...written, under: counted.kept, needs: owners });
    if (!('problem' in result))
        return result;
    if (result.problem === 'misfit')
        return rework(tools, counted, owners, reason, `Your edit was not applied.\n\n${result.reason}`);
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(counted, owners.map(change => (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_1__/* .asDrop */ .c3)(change, result)));
}
/** The judge is then shown all of the change again. */
function forgetReview(candidate, { id }) {
    return { ...candidate, reviewed: new Map([...candidate.reviewed].filter(([other]) => other !== id)) };
}


/***/ }),

/***/ 184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ isWorkspaceLock),
/* harmony export */   x: () => (/* binding */ whyNotShipped)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5086);


/** A workspace keeps one lock file for all its packages, in a folder above the working directory. */
function isWorkspaceLock({ prefix }, path) {
    const folder = path.slice(0, -node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).length);
    return (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockFile */ .ue)(path) && prefix.startsWith(folder) && prefix !== folder;
}
/** Why a command's edit of a path may not ship. Commands may edit what the model may, and the workspace's lock file. */
function whyNotShipped(place, { paths, exclude, protectedPaths }, path) {
    const { prefix, policy } = place;
    if (!isWorkspaceLock(place, path))
        return policy.whyNotEditable(path);
    const whole = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_1__/* .createPolicy */ .BV)({ prefix, paths, exclude, protectedPaths, wholeRepository: true });
    return policy.whyExcluded(path) ?? whole.whyNotEditable(path);
}


/***/ }),

/***/ 1163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ openFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5086);
/* harmony import */ var _commit_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4041);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1323);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9067);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1366);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6540);












/** The files of the checkout, as they are on disk or in its last commit. */
async function openFiles(repository, { from, settings, rulesFrom, alsoHidden }) {
    const { root, prefix } = repository;
    const [worktree, head] = await Promise.all([
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listWorktree */ .SC)(repository),
        from === 'head' ? (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, repository.head) : null,
    ]);
    const ignoreFiles = rulesFrom
        ? await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(repository.git, rulesFrom, [...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, rulesFrom)).keys()])
        : await readIgnoreFiles(repository, worktree, head);
    const policy = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_5__/* .createPolicy */ .BV)({ ...settings, prefix, ignoreFiles, alsoHidden });
    const files = (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(checkoutStore(repository, worktree, head), policy, prefix);
    const allHidden = (await files.paths()).length === 0 && policy.whyHidden(`${prefix}any-file`);
    if (!allHidden)
        return files;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`Every file in ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, prefix)} ${allHidden}. Remove the rule that matches them all.`);
}
function checkoutStore(repository, worktree, head) {
    const { root, git, prefix } = repository;
    const listed = head ?? worktree;
    const peek = (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .createPeek */ .GJ)(root);
    function whyAbsent(path) {
        const entry = listed.get(path);
        if (!entry) {
            // A submodule that is not checked out looks like an empty folder on disk.
            const above = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path).find(folder => listed.get(folder)?.mode === _git_js__WEBPACK_IMPORTED_MODULE_9__/* .SUBMODULE */ .NG);
            return above && `is inside the submodule ${above}`;
        }
        const sparse = worktree.get(path)?.mode === _listing_js__WEBPACK_IMPORTED_MODULE_11__/* .SPARSE */ .tA && !(0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path));
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .whyNotAFile */ .BX)(path, entry) ?? (sparse ? 'is not checked out' : undefined);
    }
    async function whyFiltered(path, filter) {
        if (filter === undefined)
            return undefined;
        // A push runs no hook, so it would carry the pointer to a file in LFS and not its content.
        if (filter === 'lfs')
            return head ? 'is stored in Git LFS' : undefined;
        const concealed = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .conceals */ .p7)(git, filter, path, (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path)));
        return concealed ? `has text that the git filter "${filter}" keeps out of the repository` : undefined;
    }
    async function read(paths) {
        const entries = [];
        const filters = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$l)(git.text, paths.filter(path => !whyAbsent(path)));
        const committed = [];
        const unlisted = [];
        for (const path of paths) {
            const entry = listed.get(path);
            const refused = whyAbsent(path) ?? (await whyFiltered(path, filters.get(path)));
            if (refused)
                entries.push([path, { refused }]);
            else if (!entry)
                unlisted.push(path);
            else if (head)
                committed.push([path, entry]);
            else
                entries.push([path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path)]);
        }
        const others = [
            await (0,_commit_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommitted */ .r3)(repository, committed),
            await readUnlisted(repository, unlisted, head && worktree),
        ];
        return new Map([entries, ...others].flatMap(list => [...list]).flatMap(([path, entry]) => (entry ? [[path, entry]] : [])));
    }
    const grep = (0,_grep_js__WEBPACK_IMPORTED_MODULE_10__/* .grepIn */ .O)(git, {
        prefix,
        commit: head ? repository.head : undefined,
        untracked: [...worktree.values()].some(({ mode }) => mode === _listing_js__WEBPACK_IMPORTED_MODULE_11__/* .UNTRACKED */ .iC),
    });
    const withheld = new Map();
    /** Even the number of hits in a filtered file would let its text be guessed, a letter at a time. */
    const find = async (texts) => {
        const hits = await grep(texts);
        const fresh = [...new Set(hits.map(({ path }) => path))].filter(path => !withheld.has(path));
        const filters = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$l)(git.text, fresh);
        for (const path of fresh)
            withheld.set(path, (await whyFiltered(path, filters.get(path))) !== undefined);
        return hits.filter(({ path }) => !withheld.get(path));
    };
    return {
        paths: [...listed.keys()].filter(path => !whyAbsent(path)),
        read,
        find,
        // A committed file that is gone from the disk can still be found by its path.
        peek: path => peek(path) ?? (head ? (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfText */ .h_)('') : undefined),
    };
}
/** Paths that the listing does not have. One may be created unless something is in the way or git would ignore it. */
async function readUnlisted({ git, root }, paths, uncommitted) {
    const entries = new Map();
    for (const path of paths) {
        const found = (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path);
        const inTheWay = found && 'text' in found;
        const refused = 'is ignored, or appeared during the run';
        entries.set(path, inTheWay ? (uncommitted?.has(path) ? undefined : { refused }) : found);
    }
    // Only git knows `.git/info/exclude` and the user's own ignore file. This command takes no literal pathspecs.
    const input = paths.flatMap(path => (entries.get(path) ? [] : [`./${path}\0`])).join('');
    const options = { input, env: { GIT_LITERAL_PATHSPECS: '0' }, allowExit: [1] };
    const ignored = input ? (0,_git_js__WEBPACK_IMPORTED_MODULE_9__/* .splitNul */ .K5)(await git.text(['check-ignore', '-z', '--stdin', '--no-index'], options)) : [];
    for (const path of ignored)
        entries.set(path.slice(2), { refused: 'is ignored by git' });
    return entries;
}
/** Rules on disk hide files of the last commit too, but cannot bring back what the commit's rules hide. */
async function readIgnoreFiles({ git, root, prefix, head: commit }, worktree, head) {
    const onDisk = (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesOnDisk */ .ss)(root, [...(0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ignorePathsAbove */ .uV)(prefix), ...worktree.keys()]);
    if (!head || !commit)
        return onDisk;
    return [...onDisk, ...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(git, commit, [...head.keys()]))];
}


/***/ }),

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


/** A zero-width space. GitHub finds mentions and references after decoding entities, so escaping cannot stop them. */
const BREAK = '\u200b';
/** Control characters, halves of a character, and marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
/** Each matches the start of something that a forge acts on, up to the point where a break disarms it. */
const TRIGGERS = anyOf(/@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
/(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
/:(?=\/\/)|www(?=\.)/, // an address
/!(?=\[)|\](?=\()/);
const COMMENT = /<(?=!--)/g;
const LAYOUT_TAG = /<(?=!--|\/?(?:details|summary|img|script)\b)/gi;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s+(?:[\w./-]{0,140}#\d|GH-\d|https?:))/gi;
/** A squash merge turns a title and a description into a commit message, so no text may hold these. */
const SKIP_CI = /\[\s*((?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*\]/gi;
const TRAILER = /(?:\w-(?:by|checks|id|as|of)|\breflectdiff[\w-]{0,40}|\bBREAKING[ -]CHANGE)(?=\s?:)/gi;
/** Characters are left alone where Markdown gives them no meaning, as in `snake_case` and `a * b`. */
const MARKUP = /[<>`|~]|&(?=[#\w])|\\(?![a-z\d ])|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_START = /^(?=[#+=:[-]|\d+[.)](?: |$))/;
/** Entities, since a backslash escapes nothing inside `<summary>`. */
const ENTITIES = {
    '<': '&lt;',
    '>': '&gt;',
    '&': '&amp;',
    '`': '&grave;',
    '|': '&vert;',
    '~': '&#x7e;',
    '\\': '&bsol;',
    '*': '&ast;',
    _: '&lowbar;',
};
/** One line that is safe in Markdown, in a table cell and in `<summary>`. Only its code spans keep their meaning. */
function inline(text) {
    const escaped = disarm(text)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? `<code>${escapeMarkup(part)}</code>` : escapeMarkup(part)))
        .join('')
        .replace(BLOCK_START, BREAK);
    // Two dollar signs would start a formula.
    return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '<span>$</span>');
}
/** Like `inline`, but lines and paragraphs stay apart. */
function paragraph(text) {
    const lines = text.split(/\r\n?|\n/).map(inline);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
/** A path, a command or a name, as code on one line. */
function code(text) {
    const line = disarm(text);
    return /^[^`<|]+$/.test(line) ? `\`${line}\`` : `<code>${escapeMarkup(line)}</code>`;
}
/**
 * A code block that its text cannot end. Comment openers, closing keywords and `[skip ci]` are broken even here, because
 * markers and squashed commit messages are read from the raw text. Where bytes matter, check that the result includes
 * the text.
 */
function fenced(text, language = '') {
    const body = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r+\n?/g, '\n')
        .replace(UNPRINTABLE, '\ufffd')
        .replace(COMMENT, `$&${BREAK}`)
        .replace(CLOSING_KEYWORD, `$&${BREAK}`)
        .replace(SKIP_CI, `[${BREAK}$1]`)
        .replace(/\n$/, '');
    const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language.replace(/[^\w+-]/g, '')}\n${body}\n${fence}`;
}
/** One line for a title, a status or a commit message, where Markdown means nothing but references and trailers do. */
function plain(text) {
    return disarm(text).replace(LAYOUT_TAG, `$&${BREAK}`);
}
/** A folded section. Both arguments are already safe. */
function details(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function disarm(text) {
    const printable = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '');
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(printable).replace(SKIP_CI, '($1)').replace(TRIGGERS, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`);
}
function escapeMarkup(text) {
    return text.replace(MARKUP, character => ENTITIES[character] ?? character);
}
function anyOf(...patterns) {
    return new RegExp(patterns.map(pattern => pattern.source).join('|'), 'gi');
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);


/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
function brief(text, length) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(text.trim(), length));
}
function bullets(lines, most) {
    const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
    return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n');
}
/** A link to an address that the forge or the runner gave us. The label is already safe. */
function link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}
const SEPARATOR = '\n\n';
const NOTICE = '_Shortened to fit. The JSON report has everything._';
/**
 * Joins blocks into at most `limit` bytes. Later blocks give way first: each takes a shorter form, and then they are
 * left out. No block is ever cut, so a fence or a `<details>` always closes. The first block always stays.
 */
function fit(blocks, limit) {
    const forms = blocks.map(block => (typeof block === 'string' ? [block] : block));
    const chosen = forms.map(([fullest = '']) => fullest);
    let size = chosen.reduce((sum, text) => sum + sizeOf(text), -SEPARATOR.length);
    if (size <= limit)
        return join(chosen);
    size += sizeOf(NOTICE);
    const choose = (index, text) => {
        if (text === undefined || size <= limit)
            return;
        size += sizeOf(text) - sizeOf(chosen[index] ?? '');
        chosen[index] = text;
    };
    const levels = forms.reduce((most, { length }) => Math.max(most, length), 0);
    for (let level = 1; level < levels; level++) {
        for (let index = forms.length - 1; index >= 0; index--)
            choose(index, forms[index]?.[level]);
    }
    for (let index = forms.length - 1; index > 0; index--)
        choose(index, '');
    return join(size <= limit ? [...chosen, NOTICE] : chosen);
}
function sizeOf(text) {
    return text === '' ? 0 : Buffer.byteLength(text) + SEPARATOR.length;
}
function join(texts) {
    return texts.filter(text => text !== '').join(SEPARATOR);
}
function location(path) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(path, 200));
}


/***/ }),

/***/ 7715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ unshippedLine),
/* harmony export */   B3: () => (/* binding */ proofInWords),
/* harmony export */   E1: () => (/* binding */ flakyLine),
/* harmony export */   K7: () => (/* binding */ baseLine),
/* harmony export */   MB: () => (/* binding */ validationLine),
/* harmony export */   Po: () => (/* binding */ validationBlock),
/* harmony export */   gw: () => (/* binding */ proofBlock),
/* harmony export */   mZ: () => (/* binding */ validationInWords),
/* harmony export */   tu: () => (/* binding */ backlogBlock)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);




const OUTPUT_LINES = 30;
const OUTPUT_LENGTH = 3000;
function validationLine(validation) {
    switch (validation.status) {
        case 'passed':
            return validation.stale
                ? `⚠️ **Validation passed, but with the packages that were installed for the base**: ${commands(validation.commands)}. No command installed them again after ${few(validation.stale)} changed.`
                : `✅ **Validation passed**: ${commands(validation.commands)}`;
        case 'failed':
            return `❌ **Validation failed**: ${commands((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(validation))}`;
        case 'altered':
            return `⚠️ **Not validated**: the commands edited ${few(validation.altered)}, so they tested other code`;
        case 'not-validated':
            return validation.commands.length > 0
                ? `⚠️ **Not validated**: no test ran in ${commands(validation.commands)}`
                : '⚠️ **Not validated**: no `validate` command ran';
    }
}
/** How a validation that lets the changes ship ended, as plain words within a sentence. */
function validationInWords({ status, commands, stale }) {
    if (status !== 'passed')
        return commands.length > 0 ? 'not validated, as no test ran' : 'not validated';
    return stale
        ? `validation passed with the packages that were installed for the base, though ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(stale)} changed`
        : 'validation passed';
}
/** Likewise for what the tests of these changes showed, if any were tried. */
function proofInWords(changes) {
    const proofs = changes.flatMap(({ proof }) => proof ?? []);
    if (proofs.some(({ status }) => status === 'unproven'))
        return 'unproven: its tests pass without it too';
    const lacks = proofs.find(proof => proof.lacks)?.lacks;
    if (lacks)
        return `its tests fail without it, but perhaps only because ${lacks} is then missing`;
    return proofs.length > 0 ? 'proven: its tests fail without it' : undefined;
}
function unshippedLine(validation) {
    if (!validation?.unshipped?.length)
        return '';
    return `⚠️ **Validation saw files that do not ship** (untracked, uncommitted or edited meanwhile), so its result may not hold without them: ${few(validation.unshipped, 10)}.`;
}
/** Tells an old failure from one that the changes caused. */
function baseLine(base) {
    if (base?.status !== 'failed')
        return '';
    return `Already failing on the base, before any change: ${commands((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(base))}.`;
}
/** What each change's tests did without it. Unproven changes come first, so that they are the last to be cut. */
function proofBlock(changes) {
    const tried = ['unproven', 'proven'].flatMap(status => changes.flatMap(({ summary, proof }) => (proof?.status === status ? [{ summary, ...proof }] : [])));
    const form = (most, quoted) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(...tried.slice(0, most).map(({ summary, tests, failure, lacks }, index) => {
        const which = `${changes.length > 1 ? `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(summary, 100)}, in ` : ''}${few(tests)}`;
        if (!failure)
            return `⚠️ **Unproven**: the tests pass with or without the change (${which}).`;
        const claim = lacks
            ? `ℹ️ **The tests need ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(lacks)}, which the change adds**`
            : '✅ **The tests fail without the change**';
        const limit = lacks
            ? ' without it. That shows that the name is missing there, and not that they check its behaviour'
            : '';
        const line = `${claim} (${which}): ${commands([failure])} ${ending(failure)}${limit}.`;
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(line, index < quoted && tail(failure));
    }));
    return [form(20, 3), form(20, 1), form(3, 0)];
}
/** What `prepare` reported before the changes and with them, rule by rule. */
function backlogBlock(backlog) {
    if (!backlog)
        return '';
    const lead = `\`prepare\` reported ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(backlog.found, 'finding')} before this run, and reports ${backlog.left} after it.`;
    const rules = (backlog.rules ?? []).toSorted((a, b) => b.found - b.left - (a.found - a.left));
    const lines = rules.map(({ rule, found, left }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(rule, 80))}: ${found} found, ${left} left`);
    return [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, 40)), (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, 10)), lead];
}
/** How often a flaky test failed. With `quote` as the identity, it is plain text. */
function flakyLine(rounds, quote = _escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY) {
    const measured = rounds.flatMap(({ flaky }) => flaky ?? []);
    const [{ command, before, after } = {}] = [...measured.filter(each => each.before?.failed), ...measured];
    if (command === undefined)
        return '';
    if (!before || !after)
        return 'The flaky failure was never reproduced, as the test was not repeated, so the fix is not confirmed.';
    const counts = `${quote((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(command), 200))} failed ${before.failed} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(before.runs, 'run')} before the change, and ${after.failed} of ${after.runs} after it.`;
    if (after.failed > 0)
        return `The test still fails: ${counts}`;
    return before.failed > 0 ? counts : `The flaky failure was never reproduced, so the fix is not confirmed: ${counts}`;
}
/** Every run, with the end of each failure's output. */
function validationBlock({ last, failed: earlier, base }) {
    const runs = [
        [last?.status === 'failed' ? 'Last attempt' : 'With these changes', last],
        ...earlier.slice(-5).map((run) => ['An earlier attempt', run]),
        ['The base, unchanged', base],
    ];
    const ran = runs.flatMap(([title, run]) => (run?.commands.length ? [{ title, run }] : []));
    if (ran.length === 0)
        return '';
    const summary = `Validation runs${earlier.length > 0 ? `, after ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(earlier.length, 'failed attempt')}` : ''}`;
    const form = (withOutput) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(summary, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(...ran.map(({ title, run }) => describeRun(title, run, withOutput))));
    return [form(true), form(false), ''];
}
function describeRun(title, run, withOutput) {
    const lines = run.commands.map(result => `${commands([result])} ${ending(result)} in ${result.seconds.toFixed(1)} s`);
    const outputs = withOutput ? (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(run).slice(0, 3).map(tail) : [];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(`**${title}** (tree ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(run.tree.slice(0, 12))})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, 20), ...outputs);
}
function ending({ timedOut, exitCode }) {
    if (timedOut)
        return 'timed out';
    return exitCode === null ? 'was killed' : `exited ${exitCode}`;
}
function tail({ output }) {
    const end = output.trimEnd().slice(-OUTPUT_LENGTH).split('\n').slice(-OUTPUT_LINES).join('\n');
    return end && (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)(end, 'text');
}
function commands(results) {
    return few(results.map(result => result.command));
}
function few(names, most = 3) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(names.map(name => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(name, 100))), most);
}


/***/ }),

/***/ 9968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ proposeIn)
});

// EXTERNAL MODULE: ./src/changes/findings/index.ts + 5 modules
var findings = __webpack_require__(8198);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/policy/masked-edits.ts
var masked_edits = __webpack_require__(8909);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/changes/candidate.ts
var changes_candidate = __webpack_require__(5460);
// EXTERNAL MODULE: ./src/core/failure.ts
var core_failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/write/admit.ts
var admit = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var src_patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/policy/files.ts
var policy_files = __webpack_require__(6989);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/policy/programs.ts
var programs = __webpack_require__(1850);
// EXTERNAL MODULE: ./src/repo/command-policy.ts
var command_policy = __webpack_require__(184);
// EXTERNAL MODULE: ./src/write/place.ts
var place = __webpack_require__(400);
;// CONCATENATED MODULE: ./src/propose/commands.ts





/** Nothing tells a command's edit from a file that someone saved while it ran, and publishing would push both. */
function warnOfSavedFiles({ settings, checkout, notify }, input, files) {
    if (checkout.from !== 'head' || checkout.exclusive || settings.dryRun || files.length === 0)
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
        throw new errors/* Fault */.vC((0,core_text/* sections */.V0)(`${input} could not be run: ${(0,core_failure/* howItEnded */.qQ)(result)}.`, obstacle, (0,core_failure/* usefulPart */.Ch)(result.output, 600)));
}
/** Gives the edits of `files` as the `format` command leaves them. What it writes elsewhere is undone. */
async function format({ settings, checkout, shell, notify }, files, edits) {
    const paths = edits.filter(({ after }) => after && !after.submodule).map(file => file.path);
    if (!settings.format || paths.length === 0)
        return edits;
    try {
        await checkout.show(files.with(edits).changes);
    }
    catch (error) {
        // The change is still worth reviewing: the run ends with a patch when it comes to be written.
        if (error instanceof errors/* ChangedMeanwhile */.n_)
            return edits;
        throw error;
    }
    const command = settings.format;
    const { result, taken } = await checkout.watch('format', () => shell.run(command, paths), ({ path }) => (paths.includes(path) ? 'taken' : 'undone'), shell);
    await checkout.restore();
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
            throw new errors/* Fault */.vC(`After the format command, ${file.path} ${'refused' in after ? after.refused : policy_files/* BINARY */.eW}.`);
        return { ...file, after: { ...after, executable: file.after.executable } };
    })
        .filter(file => !(0,src_patch/* isSameFile */.Dl)(file.before, file.after));
}

;// CONCATENATED MODULE: ./src/propose/command-edits.ts








/** Runs commands on `files`, and leaves the checkout as it was before. */
async function takeEdits(tools, input, files, runCommands) {
    const { checkout, settings, shell, notify } = tools;
    await checkout.show(files.changes);
    const whyLeftOut = (path) => (0,command_policy/* whyNotShipped */.x)(files, settings, path);
    const fate = ({ path }) => (whyLeftOut(path) ? 'undone' : 'taken');
    const { taken, undone } = await checkout.watch(input, runCommands, fate, shell);
    await checkout.restore();
    if (undone.length > 0) {
        const reasons = undone.map(path => `${path} ${whyLeftOut(path) ?? 'is inside a submodule'}`);
        notify({
            type: 'warning',
            message: `Some of what ${input} wrote was undone, and does not ship: ${(0,core_text/* someOf */.yU)(reasons, 20)}.`,
        });
    }
    const paths = taken.map(({ path }) => path);
    const known = await files.read(paths.filter(path => !(0,command_policy/* isWorkspaceLock */.V)(files, path)));
    const ours = new Set(files.changes.map(({ path }) => path));
    const edits = [];
    const refusals = [];
    for (const file of taken) {
        const holdsWork = checkout.from === 'head' && file.wasDirty && !ours.has(file.path);
        const edit = holdsWork
            ? { refused: 'has uncommitted changes, which never ship' }
            : editOf(file, (0,command_policy/* isWorkspaceLock */.V)(files, file.path) ? file.before : known.get(file.path));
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
/** `known` is the file as the run sees it, which says more than the disk does of what may be edited. */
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

;// CONCATENATED MODULE: ./src/propose/regenerate.ts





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

;// CONCATENATED MODULE: ./src/propose/checks.ts
// All that can be learnt of some files by running commands on them. Nothing is run twice for the same git tree.




const MOST_UNSHIPPED = 100;
function openChecks(tools, trees, workbench) {
    const built = new Map();
    const validated = new Map();
    const regenerated = new Map();
    /** The reports and the like that validation leaves wherever it runs. A later run is not misled by them. */
    const byProducts = new Set();
    let best;
    function treeOf({ changes }) {
        const key = (0,external_node_crypto_.createHash)('sha1');
        for (const { path, after } of changes)
            key.update(JSON.stringify([path, after]));
        return once(built, key.digest('hex'), async () => trees.build(await trees.base(), changes));
    }
    async function runValidate(files, tree) {
        const { settings, checkout, shell, notify } = tools;
        const validation = { tree, status: 'not-validated', commands: [], altered: [] };
        if (settings.validate.length === 0)
            return validation;
        await checkout.show(files.changes);
        const strangers = (await checkout.strangers(tree)).filter(path => !byProducts.has(path));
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
        const { undone } = await checkout.watch('validate', runEach, ({ path, tracked, existed }) => {
            if (isFirst && !existed)
                byProducts.add(path);
            return tracked || edited.has(path) ? 'undone' : 'left';
        }, shell);
        const unshipped = [...new Set([...undone, ...strangers])].filter(path => !edited.has(path) && !byProducts.has(path));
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
        regenerate: async (files) => once(regenerated, await treeOf(files), () => regenerate(tools, files)),
        workspace(candidate) {
            const files = (0,changes_candidate/* filesAfter */.WT)(candidate);
            const run = async (command) => workbench.run(command, { before: await treeOf(candidate.files), after: await treeOf(files) });
            return { files, run: workbench && run };
        },
        script: workbench &&
            (async (command, files) => workbench.script(command, { before: await trees.base(), after: await treeOf(files) })),
    };
}
function once(memory, key, work) {
    if (!memory.has(key))
        memory.set(key, work());
    return memory.get(key);
}

// EXTERNAL MODULE: ./src/changes/manifests.ts
var changes_manifests = __webpack_require__(1371);
// EXTERNAL MODULE: ./src/context/command-output.ts + 1 modules
var command_output = __webpack_require__(5271);
// EXTERNAL MODULE: ./src/judge/index.ts + 2 modules
var judge = __webpack_require__(7300);
// EXTERNAL MODULE: ./src/write/writer.ts + 1 modules
var write_writer = __webpack_require__(5432);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/propose/result.ts
var propose_result = __webpack_require__(917);
;// CONCATENATED MODULE: ./src/propose/validate.ts



/**
 * Runs the `regenerate` and then the `validate` commands on the kept changes. A `regenerate` that fails is a failed
 * validation, which a repair may mend. The changes cannot ship without what it writes, so they fall if that is refused.
 */
async function validate({ checks, admitting, history }, candidate) {
    if (candidate.validation)
        return candidate;
    const written = (0,changes_candidate/* filesAfter */.WT)(candidate);
    const regenerated = await checks.regenerate(written);
    if ('refusal' in regenerated)
        return (0,changes_candidate/* dropEverything */.tw)(candidate, 'policy', regenerated.refusal);
    const ended = (validation, rest = {}) => {
        const failedValidations = [...candidate.failedValidations, ...((0,core_failure/* isGreen */.gf)(validation) ? [] : [validation])];
        const validated = { ...candidate, ...rest, validation, failedValidations };
        checks.noteAttempt(validated);
        return validated;
    };
    if ('failure' in regenerated)
        return ended({ tree: await checks.treeOf(written), status: 'failed', commands: [regenerated.failure], altered: [] });
    // Returning to a tree that was already reached only undoes earlier work.
    const reached = [await checks.treeOf(candidate.files), ...history.rounds.map(({ parentTree }) => parentTree)];
    if (reached.includes(await checks.treeOf(regenerated.files))) {
        const isUndone = regenerated.generated.length > 0;
        return (0,changes_candidate/* dropEverything */.tw)(candidate, 'apply', isUndone ? 'The regenerate commands undo it.' : 'It leads back to an earlier state of the code.');
    }
    const generated = regenerated.generated.map(change => (0,admit/* withFindings */.$c)(admitting, candidate, { ...change, id: `r${history.rounds.length + 1}-${change.id}` }));
    return ended(await checks.validate(regenerated.files), { generated });
}
function hasFailed({ validation }) {
    return validation?.status === 'failed';
}

;// CONCATENATED MODULE: ./src/propose/base.ts
// Validation runs before the writer is asked, so that a failure which was there already is known for what it is.







/** In characters. */
const MOST_OUTPUT = 5000;
/** Validates the files as `prepare` left them. Gives what the writer is `told` of that, and the result without any change. */
async function validateBase(tools, prepared) {
    const { settings, checks, shell, notify, prompts } = tools;
    if (settings.validate.length === 0)
        return { base: undefined, told: '' };
    const isChanged = prepared.kept.length > 0;
    const start = isChanged ? (await validate(tools, prepared)).validation : undefined;
    // What prepare installed is still there, so the old files would be tried with the new packages.
    const base = prepared.kept.some(changes_candidate/* isInstall */.OK) ? undefined : await checks.validate(prepared.files);
    const latest = start ?? base;
    for (const failure of latest ? (0,core_failure/* failedCommands */.EO)(latest) : []) {
        const obstacle = shell.obstacle(failure);
        if (obstacle)
            throw new errors/* Fault */.vC(`${(0,core_failure/* howItEnded */.qQ)(failure)} before any change (${(0,core_failure/* firstError */.bv)(latest)}). ${obstacle}`);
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
async function repeatTest(checks, changed, command = '') {
    const script = `runs=0 failed=0 end=$(($(date +%s) + ${SECONDS}))
while [ $runs -lt ${MOST_RUNS} ] && [ "$(date +%s)" -lt $end ]; do
  runs=$((runs + 1))
  "\${BASH:-sh}" -e -o pipefail -c ${(0,core_text/* shellWord */.r7)(command)} </dev/null >/dev/null 2>&1 || failed=$((failed + 1))
done
echo "failed $failed of $runs"`;
    async function count(candidate) {
        const result = command ? await checks.workspace(candidate).run?.(script) : undefined;
        const [, failed, runs] = /^failed (\d+) of (\d+)$/m.exec(result?.output ?? '') ?? [];
        return runs ? { failed: Number(failed), runs: Number(runs) } : undefined;
    }
    return { command, before: await count((0,changes_candidate/* emptyCandidate */.ny)(changed.files)), after: await count(changed) };
}

// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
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
        // A command makes its edits anew every night, among whatever new ones, and reads no comment.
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

// EXTERNAL MODULE: ./src/changes/lock/index.ts + 5 modules
var lock = __webpack_require__(6458);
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

;// CONCATENATED MODULE: ./src/propose/sweep.ts
// Works through the findings that `prepare` printed, in batches. Each finding is offered to the writer once.


const SAMPLE = 15;
const MESSAGE_LINES = 3;
const MOST_OTHER_OUTPUT = 1500;
function byRule(passages) {
    return (0,core_text/* groupBy */.$z)((0,command_output/* findingsIn */._0)(passages), ({ rule }) => rule);
}
/**
 * A run stores nothing of what was declined. So that the same findings need not spend the budget every night, the first
 * `skip` of them go to the end of the line.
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
        const byKey = (0,core_text/* groupBy */.$z)((0,command_output/* findingsIn */._0)(now), keyOf);
        // A batch takes the first findings of a file, so those that were declined stand before the untried ones.
        queue = [...(0,core_text/* groupBy */.$z)(queue, keyOf)].flatMap(([key, { length }]) => byKey.get(key)?.slice(-length) ?? []);
        known = now;
        return queue;
    }
    return {
        waiting,
        takeBatch(now, most) {
            const taken = new Map();
            const isMany = (0,command_output/* hasManyFindings */.Wp)(waiting(now));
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
    const lines = text.split('\n').filter(line => !command_output/* QUOTED */.jB.test(line));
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
    return { found: (0,command_output/* findingsIn */._0)(start).length, left: (0,command_output/* findingsIn */._0)(now).length, rules };
}

;// CONCATENATED MODULE: ./src/propose/prepare.ts
// Runs the `prepare` commands, and tells the writer what they printed and changed.














/** How a linter that exits with 0 says that it found nothing. */
const ALL_CLEAR = /\bchecked \d+ files?|\ball (?:checks passed|matched files)|\b(?:no|0) (?:issues|problems|errors|warnings|offenses|findings)|files? (?:already formatted|left unchanged)|rated at 10\.00/i;
/** A linter that finds nothing may still say which settings it read, or that they are out of date. */
const SETTINGS_FILE = /\.(?:toml|jsonc?|ya?ml|cfg|ini|xml)$|\.config\.\w+$/;
const MOST_FOR_ALL_CLEAR = 600;
const MOST_MOVES = 60;
/** Only the first run's edits are used. A later run is for fresh output, since a codemod may not bear repeating. */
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
                throw new errors/* Fault */.vC(`prepare did not finish: ${(0,core_failure/* howItEnded */.qQ)(result)}.${result.timedOut ? ' If it needs longer, raise validate-timeout.' : ''}`);
            runs.push({ ...result, output });
        }
    });
    const paths = 'refusal' in edits ? edits.paths : (0,changes_candidate/* allOf */.bn)(edits).map(({ path }) => path);
    // Programs such as grep exit with 1 when they find nothing.
    const silent = runs.find(({ exitCode, output }) => exitCode > 1 && !output.trim());
    if (silent && !('refusal' in edits) && paths.length === 0)
        throw new errors/* Fault */.vC(`prepare failed, and printed nothing that says why: ${(0,core_failure/* howItEnded */.qQ)(silent)}. If that is as it should be, add \`|| true\`.`);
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
        outputs.push(await (0,command_output/* passagesIn */.Ff)(run, files, checkout.root));
    if (!kept && outputs.every((passages, index) => saysNothing(runs[index], passages)))
        return prepared;
    const passages = runs.flatMap(({ command, exitCode }, index) => [
        { text: `$ ${command}  # exited with ${exitCode}`, ranges: [] },
        ...outputs[index],
    ]);
    const failed = runs.some(({ exitCode, output }) => exitCode !== 0 && output.trim()) && (0,command_output/* findingsIn */._0)(passages).length === 0;
    return { ...prepared, passages, failed };
}
function saysNothing({ exitCode }, passages) {
    // npm and pnpm repeat the script that they run, after `> `.
    const text = (0,command_output/* printPassages */.bx)(passages.filter(({ text }) => !text.startsWith('> ')));
    const isFinding = ({ path, ranges }) => ranges.length > 0 || !SETTINGS_FILE.test(path);
    const isShort = !(0,command_output/* findingsIn */._0)(passages).some(isFinding) && text.length <= MOST_FOR_ALL_CLEAR;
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
    // Where a maintainer commented, the model may be able to give them what they asked for.
    const refusals = history.refusals.filter(({ comments }) => comments.length === 0);
    return dropRefused((0,changes_candidate/* keep */.aC)(empty, (0,admit/* withFindings */.$c)(tools.admitting, empty, { ...change, ...formatted })), {
        ...history,
        refusals,
    });
}
/** For the writer. */
function describePrepared(prompts, { candidate, passages, moves }, batch) {
    const [all, given] = [(0,command_output/* findingsIn */._0)(passages), (0,command_output/* findingsIn */._0)(batch.given)];
    const rules = [...byRule(all)].map(([rule, { length }]) => `${rule} (${length})`);
    const changed = candidate.kept.flatMap(changes_candidate/* allOf */.bn).map(({ path }) => path);
    const attributes = {
        findings: given.length < all.length ? `${given.length} of ${all.length}` : undefined,
        shortened: batch.given.length < passages.length ? 'true' : undefined,
    };
    return (0,core_text/* sections */.V0)(prompts.text('prepare'), (0,command_output/* hasManyFindings */.Wp)(all) && prompts.text('sweep', { lines: String(batch.lines) }), given.length < all.length && (0,tags/* verbatim */.Bj)('all-findings-by-rule', {}, (0,core_text/* someOf */.yU)(rules, 40)), (0,tags/* verbatim */.Bj)('output', attributes, (0,command_output/* printPassages */.bx)(batch.given)), changed.length > 0 && (0,tags/* verbatim */.Bj)('changed-by-commands', {}, (0,core_text/* shorten */.ml)(changed.join('\n'), 2000)), moves.length > 0 && prompts.text('upgrade'), moves.length > 0 && (0,tags/* verbatim */.Bj)('moved-packages', {}, (0,core_text/* someOf */.yU)(moves.map(describeMove), MOST_MOVES)));
}

// EXTERNAL MODULE: ./src/changes/coupling.ts
var coupling = __webpack_require__(9726);
// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
// EXTERNAL MODULE: ./src/code/tests.ts
var tests = __webpack_require__(5756);
// EXTERNAL MODULE: ./src/changes/findings/goal.ts
var findings_goal = __webpack_require__(2033);
// EXTERNAL MODULE: ./src/write/effect.ts
var write_effect = __webpack_require__(8098);
// EXTERNAL MODULE: ./src/propose/rework.ts
var rework = __webpack_require__(4468);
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
        const tree = await tools.checks.treeOf((0,changes_candidate/* filesAfter */.WT)(part));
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
    const { settings, checks, base } = tools;
    if ((0,core_failure/* isGreen */.gf)(broken.validation))
        return broken;
    if (!hasFailed(broken))
        return (0,changes_candidate/* dropEverything */.tw)(broken, 'validation', 'Validation tested another tree.');
    const tell = (message) => tools.notify({ type: 'step', step: 'repair', message });
    const trees = new Set([
        await checks.treeOf(broken.files),
        await checks.treeOf((0,changes_candidate/* filesAfter */.WT)({ ...broken, generated: [] })),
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
        const answer = await tools.writer.amend('repair', task, checks.workspace(current));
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
    // Leaving a change out cannot cure a failure that was there without any.
    return salvage(tools, unrepaired, { search: !isOldFailure });
}
function offerOf({ kept, refusedRepairs, failedValidations }, written) {
    const summary = written.summary || 'Repair the failed validation';
    const id = `${kept[0].id}-r${refusedRepairs.length + failedValidations.length}`;
    return { ...(0,admit/* newChange */.rZ)(id, { ...written, summary }), repairs: [summary] };
}
/** Gives the repaired candidate with its validation, or why the repair is refused. */
async function tryRepair(tools, broken, written, { trees, mends = [] }) {
    const { admitting, checks, goal } = tools;
    const offered = offerOf(broken, written);
    const effect = await (0,write_effect/* effectOf */.$)(admitting, broken, { ...written, under: broken.kept, needs: [] });
    if ('problem' in effect)
        return (0,admit/* asDrop */.c3)(offered, effect);
    const change = (0,admit/* withFindings */.$c)(admitting, broken, { ...offered, files: effect.edits, placements: effect.placements });
    const old = mends.length === 0 ? await partThatMendsBase(tools, broken, effect) : [];
    const rest = effect.edits.filter(file => !old.includes(file));
    let repaired = rest.length > 0 ? fold(tools, broken, change, { ...effect, edits: rest }, mends) : broken;
    if (old.length > 0) {
        const why = `Validation already failed before any change (${(0,core_failure/* howItFailed */.J_)(tools.base)}), and nothing ships until it passes. This repairs that failure. ${change.why}`;
        const apart = { ...offered, origin: 'old-failure', why: why.trim() };
        repaired = (0,admit/* join */.fj)(admitting, repaired, apart, { ...effect, edits: old, under: repaired.kept });
    }
    const tree = await checks.treeOf((0,changes_candidate/* filesAfter */.WT)({ ...repaired, generated: [] }));
    if (trees.has(tree))
        return 'repeats';
    trees.add(tree);
    // To rewrite a test that the round itself brought weakens nothing that was there before.
    const known = broken.kept.flatMap(({ findings }) => findings).map(({ detail }) => detail);
    const found = mends.length > 0
        ? repaired.kept.flatMap(({ findings }) => findings).filter(({ detail }) => !known.includes(detail))
        : change.findings;
    // An upgrade often takes away a setting of a tool, so there the judge decides.
    const isUpgrade = broken.kept.some(changes_candidate/* isInstall */.OK);
    const shortcuts = found.filter(finding => !(0,findings_goal/* goalAllows */.U)(goal, finding) && !(isUpgrade && finding.kind === 'validation-script'));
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
    // An edit that was made on top of every kept change has no rivals.
    return (0,admit/* join */.fj)(admitting, candidate, needs[0] ? (0,rework/* amendmentOf */.Zk)(needs[0], repair.repairs) : repair, {
        ...effect,
        needs,
    });
}
/**
 * What mends a failure that the base already had is no part of the goal's changes, so it ships as a change of its own.
 * That is the whole repair, or else its files that no change edits, tried on the base.
 */
async function partThatMendsBase({ base, checks }, { files, kept, validation }, effect) {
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
        const alone = await checks.validate(files.with((0,src_patch/* combine */.kg)([earlier, own.files]) ?? own.files));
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
async function tryTests({ checks, notify }, { files }, claim) {
    const tests = [...new Set(claim.flatMap(testsOf))];
    notify({ type: 'step', step: 'prove', message: `Trying ${(0,core_text/* someOf */.yU)(tests)} without "${claim[0].summary}"` });
    const edits = (0,src_patch/* combine */.kg)(claim.map(testEditsOf));
    const ready = edits && (await checks.regenerate(files.with(edits)));
    if (!ready || !('generated' in ready))
        return undefined;
    // A flaky test can fail once, so only a failure that repeats is proof.
    let validation = await checks.validate(ready.files);
    if (validation.status === 'failed')
        validation = await checks.validate(ready.files, 'again');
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
    const answer = await tools.writer.amend('repair', task, tools.checks.workspace(candidate));
    if (!('edit' in answer))
        return undefined;
    const trees = new Set([await tools.checks.treeOf((0,changes_candidate/* filesAfter */.WT)({ ...candidate, generated: [] }))]);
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
        workspace: tools.checks.workspace(start),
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
/** To send a change back for an edit that the writer may not make would only get it dropped. */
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
/** The same for a hunk wherever it has moved to. */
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
    // No hunk can be taken out of a further edit, which would bring back what was sent back, or from beside a lock file.
    if (!review.isWhole || change.unread || decisions.includes('rework') || (review.missing && !review.unsure))
        return (0,rework/* rework */.Pv)(tools, candidate, [change], reason);
    const files = (0,hunks/* keepPieces */.jW)(change.files, decisions.map(decision => decision === 'apply'));
    return (0,changes_candidate/* keep */.aC)((0,rework/* forgetReview */.Aj)((0,changes_candidate/* withdraw */.ne)(candidate, change), change), (0,admit/* withFindings */.$c)(tools.admitting, candidate, { ...change, files }));
}
/** What the reviewer holds against this change in particular, or nothing. */
function objections({ verdicts, missing, unsure }) {
    const against = verdicts
        .filter(({ decision }) => decision !== 'apply')
        .map(({ path, line, decision, reason }) => `${path}:${line} (${decision}): ${reason}`);
    return [...against, ...(missing && !unsure ? [`Missing: ${missing}`] : [])].join('\n');
}

// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/report/validation.ts
var validation = __webpack_require__(7715);
// EXTERNAL MODULE: ./src/write/reconcile.ts
var reconcile = __webpack_require__(7851);
;// CONCATENATED MODULE: ./src/propose/rounds.ts










const BATCH = { findings: 100, characters: 24_000 };
/** What a fix is reckoned at, until the first batch has shown what these findings take. */
const LINES_FOR_A_FIX = 4;
/** A generous guess, by which a sweep knows whether its budget may end before its findings do. */
const TOKENS_FOR_A_FINDING = 400;
/** From the most telling way to ship nothing, each with the words for a later round that ends so. */
const ENDINGS = {
    'validation-failed': 'failed validation',
    rejected: 'was rejected',
    'no-change': 'found nothing more to do',
};
/** Runs rounds until one ships nothing or the limit is reached. */
async function inRounds(tools, request, proposeOnce) {
    const { settings, notify, signal } = tools;
    const { files, refusals, pullDiff } = request;
    const now = { files, history: { rounds: [], dropped: [], refusals, pullDiff }, results: [] };
    let ending = settings.rounds > 1 ? 'stopped at the limit of rounds' : '';
    for (let round = 1; round <= settings.rounds && !now.isFull; round++) {
        const choice = await request.onRound?.({ round, passed: structuredClone(now.history.rounds) });
        if (settings.rounds > 1)
            notify({ type: 'step', step: 'round', message: `Round ${round} of at most ${settings.rounds}` });
        const asker = { ...tools.asker, model: chosenModel(tools.asker.model, choice, notify) };
        const admitting = { ...tools.admitting, reconcile: (0,reconcile/* reconciler */.z)(asker) };
        const done = now.results.length;
        try {
            await inBatches({ ...tools, asker, admitting }, request, now, proposeOnce);
        }
        catch (error) {
            // A spent budget or an outage ends the loop, and does not cost the rounds that passed.
            if (now.history.rounds.length === 0 || !(error instanceof errors/* Fault */.vC) || signal.aborted)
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
/** One round. Where `prepare` prints more findings than one request holds, it goes on until each has had its turn. */
async function inBatches(tools, { goal, images, runNumber, ...request }, now, proposeOnce) {
    const { settings, notify, asker } = tools;
    if (settings.prepare.length > 0)
        now.prepared ??= await prepare(tools, now);
    now.firstPrepared ??= now.prepared;
    const start = now.prepared?.passages ?? [];
    const isStuck = now.prepared?.installed && now.prepared.candidate.dropped.length > 0;
    if (now.prepared && start.length === 0 && (!request.isRequested || isStuck))
        return rounds_record(tools, now, (0,propose_result/* resultWithout */.CE)(now.prepared.candidate, 'prepare reported nothing and changed nothing.'));
    const mayRunOut = settings.maxCost !== undefined || (0,command_output/* findingsIn */._0)(start).length * TOKENS_FOR_A_FINDING > settings.maxTokens;
    const sweep = openSweep(start, now.files.policy, mayRunOut ? Math.max(0, runNumber - 1) * BATCH.findings : 0);
    const isSweep = (0,command_output/* findingsIn */._0)(start).length > 0 && !now.prepared.installed;
    const characters = Math.min(BATCH.characters, asker.contextTokens / 2);
    for (let isFirst = true;; isFirst = false) {
        const { files, history, prepared } = now;
        const passages = prepared?.passages ?? [];
        const lines = settings.maxChangedLines - linesChangedIn(history.rounds);
        const fixed = (0,command_output/* findingsIn */._0)(start).length - (0,command_output/* findingsIn */._0)(passages).length;
        const written = linesChangedIn(history.rounds, ({ origin }) => origin !== 'prepare');
        const fits = Math.floor(lines / (fixed > 0 && written > 0 ? written / fixed : LINES_FOR_A_FIX));
        now.isFull = !isFirst && fits < 1;
        if (now.isFull)
            return;
        const given = sweep.takeBatch(passages, { findings: Math.max(1, Math.min(BATCH.findings, fits)), characters });
        const batch = { given, waiting: isSweep ? sweep.waiting(passages).length : 0, lines };
        if (batch.waiting > 0 || !isFirst) {
            const message = `Taking up ${(0,command_output/* findingsIn */._0)(given).length} of ${(0,core_text/* plural */.LS)((0,command_output/* findingsIn */._0)(passages).length, 'finding')}`;
            notify({ type: 'step', step: 'prepare', message });
        }
        const staleManifests = history.rounds.at(-1)?.validation.stale ?? request.staleManifests;
        const result = await proposeOnce(tools, { goal, images, files, history, staleManifests, prepared, batch });
        rounds_record(tools, now, result);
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
function rounds_record({ notify }, now, result) {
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
function warnOfUnshipped(notify, validation) {
    if (!validation?.unshipped)
        return;
    const message = `Validation saw files that do not ship as they were, so its result may not hold without them: ${(0,core_text/* someOf */.yU)(validation.unshipped, 10)}. Commit them, or have git ignore them.`;
    notify({ type: 'warning', message });
}
function chosenModel(model, choice, notify) {
    // Only text is warned about: a callback that just takes notes often returns whatever its last call did.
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
        throw new errors/* Fault */.vC('The model that onRound returns must be a name, as a string.');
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
function askForScores({ notify, judge, checks, subjectOf, base }, candidate) {
    const subjects = (0,changes_candidate/* judgedIn */.l7)(candidate).map(subjectOf);
    notify({ type: 'step', step: 'reflect', message: `Scoring ${(0,core_text/* plural */.LS)(subjects.length, 'change')}` });
    return judge.score({ subjects, workspace: checks.workspace(candidate), facts: factsFor(candidate.validation, base) });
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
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
            ...(prepared && (0,command_output/* hasManyFindings */.Wp)(prepared.passages) ? [SWEEP] : []),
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
    const needsRest = change.origin === 'prepare' || (0,command_output/* findingsIn */._0)(given).length === 0;
    const text = (0,core_text/* sections */.V0)((0,command_output/* printPassages */.bx)(own), needsRest && (0,command_output/* printPassages */.bx)(given.filter(({ path }) => !path)));
    return text
        ? [`Before the model wrote anything, the maintainer's commands printed:\n${(0,core_text/* shorten */.ml)(text, subjects_MOST_OUTPUT)}`]
        : [];
}

;// CONCATENATED MODULE: ./src/propose/index.ts




















/** Pursues a goal for up to `rounds` rounds, each on the result of the last. */
function propose(tools, request) {
    return inRounds(tools, request, proposeOnce);
}
/** validate the base → write → the stages below */
async function proposeOnce(tools, start) {
    const { asker, settings, checks } = tools;
    const { goal, images, files, history, prepared, batch } = start;
    const { prompts } = asker;
    let candidate = prepared?.candidate ?? (0,changes_candidate/* emptyCandidate */.ny)(files);
    const { base, told } = await validateBase({ ...tools, prompts, history }, candidate);
    const ended = (result) => ({ ...result, baseValidation: base });
    const preparedFiles = (0,changes_candidate/* filesAfter */.WT)(candidate);
    const writer = await (0,write_writer/* openWriter */.Kn)(asker, {
        ...{ goal, images, files: preparedFiles, paths: settings.paths, findings: batch?.given },
        told: (0,core_text/* sections */.V0)(describeHistory(history, asker.contextTokens / 2), !!prepared?.passages.length && describePrepared(prompts, prepared, batch), isAboutFlakiness(goal) && asker.workbench && prompts.text('flaky'), settings.regenerate.length > 0 && prompts.text('regenerate'), told),
    });
    const reply = await writer.generate(checks.workspace(candidate));
    // To give up on one batch of a sweep is to decline its findings, and says nothing of the others.
    const isSweep = !!prepared && !prepared.installed && (0,command_output/* hasManyFindings */.Wp)(prepared.passages);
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
        judge: (0,judge/* openJudge */.S)(asker, goal),
        subjectOf: subjectsFor(settings, start),
    };
    if (reply.kind === 'changes')
        candidate = await (0,draft/* admitReply */.O)(round, reply, candidate);
    candidate = await settle(round, candidate);
    if (!candidate.validation)
        return ended((0,propose_result/* resultWithout */.CE)(candidate, 'The edits that the model wrote are already in place.', base));
    if (candidate.kept.some(({ origin }) => origin === 'old-failure'))
        tools.notify({ type: 'warning', message: `${(0,propose_result/* oldFailure */.iA)(base)} A change of its own mends that.` });
    const stale = (0,changes_manifests/* staleManifests */.wT)(settings, preparedFiles, (0,changes_candidate/* filesAfter */.WT)(candidate), start.staleManifests);
    const validation = { ...candidate.validation, ...(stale.length > 0 && { stale }) };
    const repeat = reply.kind === 'changes' ? reply.changes.find(change => change.repeat)?.repeat : undefined;
    const flaky = (repeat || isAboutFlakiness(goal)) && { flaky: await repeatTest(checks, candidate, repeat) };
    const parentTree = await checks.treeOf(files);
    return ended((0,propose_result/* readyRound */.Wc)(candidate, { parentTree, model: asker.model.name, validation, ...flaky }));
}
/** A stage gives back the very candidate that it was given when it has nothing more to do. */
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
async function settle(round, start) {
    let candidate = start;
    round.checks.noteAttempt(start);
    for (let at = 0; at < STAGES.length && candidate.kept.length > 0;) {
        const next = await STAGES[at](round, candidate);
        at = next === candidate ? at + 1 : 0;
        candidate = next;
    }
    return candidate;
}

// EXTERNAL MODULE: ./src/repo/checkout.ts + 8 modules
var repo_checkout = __webpack_require__(6024);
// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/trees.ts
var repo_trees = __webpack_require__(2749);
// EXTERNAL MODULE: ./src/run/asker.ts
var run_asker = __webpack_require__(1159);
;// CONCATENATED MODULE: ./src/run/attempt.ts



const MOST_IN_REPORT = 50_000;
/** Saves the best that a run which ships nothing had reached. `git apply` skips the lines before the first diff. */
async function saveAttempt(session, trees, checks, why) {
    const best = checks.bestAttempt();
    if (!best)
        return {};
    const patch = await trees.patch(await trees.base(), await checks.treeOf((0,changes_candidate/* filesAfter */.WT)(best)));
    if (patch.length === 0)
        return {};
    const head = `NOT APPROVED. This is the best attempt of a run that shipped nothing.\nWhy: ${(0,core_text/* oneLine */.TN)(session.guard.mask(why))}\n\n`;
    return {
        attemptPath: await session.save('attempt.patch', Buffer.concat([Buffer.from(head), patch])),
        attempt: (0,core_text/* shorten */.ml)(session.guard.mask((0,src_patch/* formatPatch */.Gu)((0,src_patch/* diffFiles */.pm)((0,changes_candidate/* editsOfAll */.sE)(best.kept)))), MOST_IN_REPORT),
    };
}

// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
// EXTERNAL MODULE: ./src/run/shell.ts + 8 modules
var run_shell = __webpack_require__(6320);
// EXTERNAL MODULE: ./src/run/workbench.ts + 1 modules
var run_workbench = __webpack_require__(9450);
;// CONCATENATED MODULE: ./src/run/propose.ts















async function proposeIn(session, repository, task) {
    const { settings, env } = session;
    // What is published starts from the last commit, so that nobody's uncommitted work goes with it.
    const from = task.publishes || settings.mode === 'propose' ? 'head' : 'worktree';
    const exclusive = from === 'head' && env.GITHUB_ACTIONS === 'true';
    const checkout = await (0,repo_checkout/* openCheckout */.H)(repository, { from, exclusive, notify: session.notify });
    try {
        const parts = await pursue(session, repository, checkout, {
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
async function pursue(session, repository, checkout, task) {
    const { settings, signal, notify } = session;
    const { goal, publishes, onRound, issue, revision } = task;
    const { from } = checkout;
    if (settings.autoMergeThreshold !== undefined && (!settings.selfReflect || settings.validate.length === 0)) {
        const lacking = settings.selfReflect ? 'a `validate` command' : '`self-reflect`';
        notify({ type: 'warning', message: `\`auto-merge-threshold\` has no effect without ${lacking}.` });
    }
    const shell = await (0,run_shell.openShell)(session, repository);
    const images = await (0,run_asker/* readImages */.H)(session);
    const asker = await (0,run_asker/* openAsker */.JC)(session, revision?.place ?? repository);
    const trees = new repo_trees/* Trees */.Y(repository, from);
    const publishing = from === 'head' ? await Promise.all(/* import() */[__webpack_require__.e(403), __webpack_require__.e(964), __webpack_require__.e(281)]).then(__webpack_require__.bind(__webpack_require__, 6964)) : undefined;
    const publisher = publishing &&
        (revision?.publisher ?? (await publishing.openPublisher(session, repository, { required: publishes, issue })));
    return (0,report/* goOnFrom */.US)({ branch: publisher?.branch ?? null }, async () => {
        const decision = (await publisher?.preflight()) ?? { refusals: [] };
        if ('skipped' in decision) {
            const outcome = { status: 'skipped', reason: decision.skipped.reason, rounds: [], dropped: [] };
            return { ...decision.skipped, proposalPath: (await publisher?.propose(outcome, trees, null))?.path };
        }
        const files = (0,masked_edits.guardFiles)(await (0,repo_files/* openFiles */.K)(repository, { from, settings, rulesFrom: revision?.base, alsoHidden: revision?.alsoHidden }), session.guard);
        const commands = { settings, notify, checkout, shell };
        const workbench = (0,run_workbench.openWorkbench)(session, repository, shell, files.policy);
        const checks = openChecks(commands, trees, workbench);
        const admitting = {
            ...{ settings, notify, script: checks.script, manifests: await (0,findings/* readManifests */.PX)(files, files.prefix) },
            format: (base, edits) => format(commands, base, edits),
        };
        const { files: shipped, ...outcome } = await propose({ ...commands, asker: { ...asker, workbench }, admitting, checks, signal }, {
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
            const saved = signal.aborted ? {} : await saveAttempt(session, trees, checks, (0,errors/* messageOf */.bD)(error));
            throw new report/* Interrupted */.j$(error, saved);
        });
        const attempt = outcome.status === 'changed' ? {} : await saveAttempt(session, trees, checks, outcome.reason);
        // The patch and the proposal are saved first, so that a failure to write or to publish loses nothing.
        const parts = { ...(0,report/* outcomeParts */.x9)(outcome), ...attempt };
        const { tree } = parts;
        const saved = await (0,report/* goOnFrom */.US)(parts, async () => ({ patchPath: tree && (await (0,run_session/* savePatch */.aZ)(session, trees, tree)) }));
        return (0,report/* goOnFrom */.US)(saved, async () => {
            if (shipped && !settings.dryRun)
                await checkout.show(shipped.changes);
            if (!publisher)
                return {};
            const { proposal, path } = await publisher.propose(outcome, trees, session.calls()?.model.usage() ?? null);
            return (0,report/* goOnFrom */.US)({ proposalPath: path }, async () => (publishes ? publisher.publish(proposal) : {}));
        });
    });
}


/***/ }),

/***/ 8480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _propose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9968);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(532);



/** Chooses the flow that the inputs and the event ask for. What only some flows need is loaded by those. */
function run({ publish, onRound, ...options }) {
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .withSession */ .fQ)(options, async (session) => {
        const { goal } = session;
        const { mode, trigger, issue } = session.settings;
        if (mode === 'gate')
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('mode is gate, which is not a kind of run. Use gate instead.');
        const publishes = mode === 'publish' || (mode !== 'propose' && (publish ?? mode === 'run'));
        if (trigger !== undefined || issue !== undefined) {
            const { runRequest } = await Promise.all(/* import() */[__webpack_require__.e(403), __webpack_require__.e(699), __webpack_require__.e(964), __webpack_require__.e(623), __webpack_require__.e(905)]).then(__webpack_require__.bind(__webpack_require__, 9721));
            const parts = await runRequest(session, { publishes, onRound });
            if (parts)
                return parts;
        }
        if (mode === 'publish')
            return (await Promise.all(/* import() */[__webpack_require__.e(403), __webpack_require__.e(964), __webpack_require__.e(281)]).then(__webpack_require__.bind(__webpack_require__, 6964))).publishProposal(session, await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryFor */ .cL)(session));
        if (!goal)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('There is no goal. Give goal or goal-file, to say what to change.');
        return (0,_propose_js__WEBPACK_IMPORTED_MODULE_1__/* .proposeIn */ .i)(session, await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryFor */ .cL)(session), { goal, publishes, onRound });
    });
}


/***/ }),

/***/ 9450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openWorkbench: () => (/* binding */ openWorkbench)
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
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/policy/installed.ts
var installed = __webpack_require__(7244);
// EXTERNAL MODULE: ./src/repo/filters.ts
var repo_filters = __webpack_require__(9067);
// EXTERNAL MODULE: ./src/repo/ignored.ts
var ignored = __webpack_require__(1590);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/repo/private-index.ts
var private_index = __webpack_require__(782);
;// CONCATENATED MODULE: ./src/repo/scene.ts
// Prepares what a model's own command finds: the files of one git tree, and a history of one commit. Neither has a withheld file.










const IDENTITY = { 'user.name': 'Reflectdiff', 'user.email': 'reflectdiff@localhost' };
/** On an overlay, only a file's size and time are as the index has them. */
const CONFIG = `[core]\n\tcheckStat = minimal\n\ttrustctime = false\n\thooksPath = /dev/null\n[commit]\n\tgpgSign = false\n[user]\n\tname = Reflectdiff\n\temail = reflectdiff@localhost\n`;
/** Runs `work` on an index of the tree, less its withheld files. The user's index lends it the file times. */
async function withIndexOf(repository, tree, isWithheld, work) {
    const index = new private_index/* PrivateIndex */.c(repository);
    try {
        index.copyUsers();
        await index.git(['read-tree', '--reset', '-i', '--no-sparse-checkout', tree], {
            config: { 'index.sparse': 'false' },
        });
        const listed = (0,repo_git/* splitNul */.K5)(await index.git(['ls-files', '-z', '-v']));
        const paths = listed.map(line => line.slice(2));
        const passedOver = listed.flatMap(line => (/^[Sa-z]/.test(line) ? line.slice(2) : []));
        for (const flag of ['--no-skip-worktree', '--no-assume-unchanged'])
            await index.update([flag], passedOver);
        await index.update(['--force-remove'], paths.filter(isWithheld));
        return await work(index, paths.filter(path => !isWithheld(path)));
    }
    finally {
        (0,external_node_fs_.rmSync)(index.scratch, { recursive: true, force: true });
    }
}
/** The files that a git filter may keep from the repository, as git-crypt does. Git LFS hides nothing. */
async function filteredFiles({ git }) {
    const filters = await (0,repo_filters/* filtersOf */.$l)(git.text, (0,repo_git/* splitNul */.K5)(await git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard'])));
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
        const differing = (0,repo_git/* splitNul */.K5)(await index.git(['diff-files', '-z', '--name-only', '--ignore-submodules=all']));
        const strangers = (0,repo_git/* splitNul */.K5)(await index.git(['ls-files', '-z', '--others', '--exclude-standard']));
        (0,external_node_fs_.mkdirSync)(folder);
        await index.git(['checkout-index', `--prefix=${folder}/`, '-z', '--stdin'], {
            input: differing.map(path => `${path}\0`).join(''),
        });
        for (const path of differing.filter(path => (0,disk/* statOf */._N)((0,external_node_path_.join)(folder, path))?.isFile())) {
            // Build caches go by a file's time in whole seconds, so it must be later than that of any version that they know.
            const time = Math.max(Date.now(), (0,disk/* statOf */._N)((0,external_node_path_.join)(root, path))?.mtimeMs ?? 0) / 1000 + 1;
            (0,external_node_fs_.utimesSync)((0,external_node_path_.join)(folder, path), time, time);
        }
        const own = new Set(paths.flatMap(patch/* foldersAbove */.Zv));
        // The guard knows an ignored file's lines, but not a column of a table or a row of a database.
        const inTree = new Set(paths);
        const isPrivate = (path) => !inTree.has(path) && (0,ignored/* isPersonalData */.Ny)(path) && ((0,disk/* statOf */._N)((0,external_node_path_.join)(root, path))?.birthtimeMs ?? 0) < started;
        const { withheld, installed } = walk(root, path => isWithheld(path) || isPrivate(path), own);
        return [
            ...withheld,
            ...differing,
            ...strangers.filter(path => !(0,patch/* foldersAbove */.Zv)(path).some(above => installed.has(above))),
        ];
    });
}
/** Finds the withheld files on disk, whether git ignores them or not. `own` are the folders with files of the project. */
function walk(root, isWithheld, own) {
    const found = { withheld: [], installed: new Set() };
    const folders = [''];
    for (const folder of folders) {
        const entries = (0,disk/* listFolder */.bt)((0,external_node_path_.join)(root, folder));
        const isOwn = folder === '' || own.has(folder);
        if (!isOwn && isWithheld(`${folder}/any-file`))
            found.withheld.push(folder);
        // A package needs all its files, even one that is named like a credentials file.
        else if (!isOwn &&
            (0,installed/* isInstalledFolder */.X)(folder, entries.map(({ name }) => name)))
            found.installed.add(folder);
        else
            for (const entry of entries) {
                const path = external_node_path_.posix.join(folder, entry.name);
                if (entry.isDirectory() && entry.name !== '.git')
                    folders.push(path);
                // A submodule's history may hold withheld files too.
                else if (entry.name === '.git' ? folder !== '' : isWithheld(path))
                    found.withheld.push(path);
            }
    }
    return found;
}

// EXTERNAL MODULE: ./src/shell/layers.ts
var shell_layers = __webpack_require__(8338);
// EXTERNAL MODULE: ./src/shell/trial.ts
var trial = __webpack_require__(9214);
;// CONCATENATED MODULE: ./src/run/workbench.ts










/** Gives nothing where the models may run no command. Nothing is prepared until one does. */
function openWorkbench({ notify, privateFiles }, repository, shell, policy) {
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
        if (!histories.has(before))
            histories.set(before, writeHistory(repository, before, isWithheld, gitDir));
        await histories.get(before);
        const own = (0,shell_layers/* makeScratch */.lP)([scratch]);
        try {
            const folder = (0,external_node_path_.join)(own.scratch, 'handed');
            (0,external_node_fs_.mkdirSync)(folder);
            const hand = (name, paths) => (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), paths.map(path => `${path}\0`).join(''));
            hand(trial/* HANDED */.Re.remove, await stageDifferences(repository, after, isWithheld, (0,external_node_path_.join)(folder, trial/* HANDED */.Re.files), started));
            const entries = await (0,objects/* changedEntries */.bF)(repository.git, before, after);
            hand(trial/* HANDED */.Re.added, entries.flatMap(({ old, new: now }) => !old && now?.mode !== repo_git/* SUBMODULE */.NG && !isWithheld(now.path) ? now.path : []));
            const result = await shell.trial(command, { gitDir, folder }, !!read);
            return { result, written: result.exitCode === 0 ? read?.(folder) : undefined };
        }
        finally {
            own.remove();
        }
    }
    return {
        run: async (command, scene) => (await tryOut(command, scene)).result,
        async script(command, scene) {
            const { result, written = new Map() } = await tryOut(command, scene, readWritten);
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
        return list && 'text' in list ? (0,repo_git/* splitNul */.K5)(Buffer.from(list.text, 'latin1').toString()) : [];
    };
    const deleted = new Set(listed(trial/* HANDED */.Re.deleted));
    const contentOf = (path) => deleted.has(path)
        ? undefined
        : ((0,disk/* readContent */.c_)(folder, `${trial/* HANDED */.Re.written}/${path}`) ?? { refused: 'could not be read' });
    return new Map(listed(trial/* HANDED */.Re.changed).map(path => [path, contentOf(path)]));
}


/***/ }),

/***/ 7851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ withholding),
/* harmony export */   z: () => (/* binding */ reconciler)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);
/* harmony import */ var _policy_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3708);





/** Has `apply-model` rewrite a hunk that did not fit. An answer that cannot be used leaves the hunk refused. */
function reconciler({ model, prompts, notify, contextTokens }) {
    return async ({ path, hunk, reason, region, firstLine, check }) => {
        const system = prompts.system('reconcile');
        const user = [
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('region', { path, 'first-line': firstLine }, region),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('failed-edit', { path }, hunk),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('reason', {}, reason),
        ].join('\n\n');
        if ((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateTokens */ .bP)(system + user) > contextTokens)
            return undefined;
        notify({ type: 'step', step: 'reconcile', message: `Fitting a hunk to ${path}` });
        try {
            return await model.ask({
                step: 'reconcile',
                role: 'apply',
                system,
                user,
                parse({ text }) {
                    if (text.includes('<no-change') && !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .containsEdit */ .ey)(text))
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
        const why = whyHidden(request.path) ?? ((0,_policy_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsPrivateKey */ .jc)(text) ? 'holds a private key' : undefined);
        if (!why)
            return reconcile(request);
        notify({ type: 'warning', message: `${request.path} ${why}, so no model is asked to fit the edit to it.` });
        return undefined;
    };
}


/***/ })

};
