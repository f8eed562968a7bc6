export const id = 2402;
export const ids = [2402];
export const modules = {

/***/ 6917:
/***/ ((module) => {

// TheSpanishInquisition

// Cache the matrix. Note that if you not pass a limit this implementation will use a dynamically calculate one.

module.exports = function(__this, that, limit) {

  var thisLength = __this.length,
      thatLength = that.length,
      matrix = [];

  // If the limit is not defined it will be calculate from this and that args.
  limit = (limit || ((thatLength > thisLength ? thatLength : thisLength)))+1;

  for (var i = 0; i < limit; i++) {
    matrix[i] = [i];
    matrix[i].length = limit;
  }
  for (i = 0; i < limit; i++) {
    matrix[0][i] = i;
  }

  if (Math.abs(thisLength - thatLength) > (limit || 100)){
    return prepare (limit || 100);
  }
  if (thisLength === 0){
    return prepare (thatLength);
  }
  if (thatLength === 0){
    return prepare (thisLength);
  }

  // Calculate matrix.
  var j, this_i, that_j, cost, min, t;
  for (i = 1; i <= thisLength; ++i) {
    this_i = __this[i-1];

    // Step 4
    for (j = 1; j <= thatLength; ++j) {
      // Check the jagged ld total so far
      if (i === j && matrix[i][j] > 4) return prepare (thisLength);

      that_j = that[j-1];
      cost = (this_i === that_j) ? 0 : 1; // Step 5
      // Calculate the minimum (much faster than Math.min(...)).
      min    = matrix[i - 1][j    ] + 1; // Deletion.
      if ((t = matrix[i    ][j - 1] + 1   ) < min) min = t;   // Insertion.
      if ((t = matrix[i - 1][j - 1] + cost) < min) min = t;   // Substitution.

      // Update matrix.
      matrix[i][j] = (i > 1 && j > 1 && this_i === that[j-2] && __this[i-2] === that_j && (t = matrix[i-2][j-2]+cost) < min) ? t : min; // Transposition.
    }
  }

  return prepare (matrix[thisLength][thatLength]);

/**
 *
 */
  function prepare(steps) {
    var length = Math.max(thisLength, thatLength)
    var relative = length === 0
      ? 0
      : (steps / length);
    var similarity = 1 - relative
    return {
      steps: steps,
      relative: relative,
      similarity: similarity
    };
  }

};


/***/ }),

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

/***/ 7894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyWithModel: () => (/* binding */ applyWithModel),
/* harmony export */   generateDiff: () => (/* binding */ generateDiff)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6989);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5086);
/* harmony import */ var _policy_masked_edits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8909);
/* harmony import */ var _policy_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5915);
/* harmony import */ var _propose_draft_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7901);
/* harmony import */ var _write_reconcile_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7851);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4280);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3914);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(532);












async function applyWithModel(reply, files, options) {
    const source = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__.memorySource)(files);
    const session = await sessionFor(files, options);
    const limits = { source, whyHidden: policyFor(session, files).whyHidden, notify: session.notify };
    const reconcile = (0,_write_reconcile_js__WEBPACK_IMPORTED_MODULE_8__/* .withholding */ .w)(limits, (0,_write_reconcile_js__WEBPACK_IMPORTED_MODULE_8__/* .reconciler */ .z)(await prompterFor(session, {})));
    return (0,_policy_masked_edits_js__WEBPACK_IMPORTED_MODULE_5__.applyMasked)(session.guard, reply, source, { reconcile });
}
async function generateDiff(goal, files, options) {
    const session = await sessionFor(files, { ...options, goal });
    const { settings } = session;
    if (!session.goal)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('There is no goal. The first argument says what to change.');
    const prompter = await prompterFor(session, files);
    const images = await (0,_inputs_js__WEBPACK_IMPORTED_MODULE_9__/* .readImages */ .H)(session);
    const guarded = (0,_policy_masked_edits_js__WEBPACK_IMPORTED_MODULE_5__.guardFiles)((0,_policy_files_js__WEBPACK_IMPORTED_MODULE_2__/* .memoryFiles */ .XR)(files, policyFor(session, files)), session.guard);
    const brief = { goal: session.goal, images, files: guarded, paths: settings.paths };
    return (0,_propose_draft_js__WEBPACK_IMPORTED_MODULE_7__/* .writeDiff */ .N)(prompter, { settings, reconcile: (0,_write_reconcile_js__WEBPACK_IMPORTED_MODULE_8__/* .reconciler */ .z)(prompter) }, brief, session.signal);
}
async function sessionFor(files, options) {
    const session = await (0,_session_js__WEBPACK_IMPORTED_MODULE_11__/* .openSession */ .fA)(options);
    for (const [path, text] of Object.entries(files)) {
        if ((0,_policy_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isCredentialsFile */ .Ly)(path))
            session.guard.learn(path, (0,_policy_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesIn */ .aC)(text).secrets);
    }
    return session;
}
function policyFor({ settings }, files) {
    const ignoreFiles = Object.entries(files).flatMap(([path, text]) => (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFileAt */ .yK)(path, text));
    return (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_4__/* .createPolicy */ .BV)({ ...settings, prefix: '', ignoreFiles });
}
/** These files are in memory, so `AGENTS.md` comes from them and not from whatever folder we run in. */
function prompterFor(session, files) {
    const read = async (path) => files[path] === undefined ? undefined : { path, bytes: Buffer.from(files[path]) };
    return (0,_prompts_js__WEBPACK_IMPORTED_MODULE_10__/* .openPrompter */ .A)(session, { prefix: '', read });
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
