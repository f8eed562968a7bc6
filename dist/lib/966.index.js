export const id = 966;
export const ids = [966];
export const modules = {

/***/ 9383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ allOf),
/* harmony export */   t: () => (/* binding */ takeEdits)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6989);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5086);
/* harmony import */ var _policy_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1850);
/* harmony import */ var _write_place_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(400);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6410);







/** Runs commands on `files`, whose git tree is `tree`, and leaves the checkout as it was before. */
async function takeEdits(tools, input, { files, tree }, runCommands) {
    const { checkout, settings } = tools;
    await (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .writeToCheckout */ .Hh)(tools, files, tree);
    const { taken } = await checkout.watch(input, runCommands, () => 'taken');
    await checkout.restore();
    const paths = taken.map(({ path }) => path);
    const known = await files.read(paths);
    const ours = new Set(files.changes.map(({ path }) => path));
    const edits = [];
    const refusals = [];
    for (const file of taken) {
        const holdsWork = checkout.from === 'head' && file.wasDirty && !ours.has(file.path);
        const why = files.policy.whyNotEditable(file.path) ?? (holdsWork && 'has uncommitted changes, which never ship');
        const edit = why ? { refused: why } : editOf(file, known.get(file.path));
        if ('refused' in edit)
            refusals.push(`${file.path} ${edit.refused}`);
        else if (!(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFile */ .Dl)(edit.before, edit.after))
            edits.push(edit);
    }
    if (refusals.length > 0)
        return { refusal: `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(refusals)}.`, paths };
    const unread = edits.filter(isUnread);
    const read = withRenames(edits.filter(edit => !isUnread(edit)));
    const credential = (0,_write_place_js__WEBPACK_IMPORTED_MODULE_4__/* .addedCredential */ .i4)(settings, [...read, ...unread.map(newLinesOf)]);
    return credential ? { refusal: credential, paths } : { files: read, ...(unread.length > 0 && { unread }) };
}
/** All the edits, read or not. */
function allOf({ files, unread = [] }) {
    return [...files, ...unread];
}
/** `known` is the file as the run sees it, which says more than the disk does of what may be edited. */
function editOf({ path, after, ...taken }, known) {
    const before = known && 'refused' in known && known.refused === _policy_files_js__WEBPACK_IMPORTED_MODULE_1__/* .BINARY */ .eW ? taken.before : known;
    if (before && 'refused' in before)
        return before;
    if (after && 'refused' in after)
        return after;
    // One NUL in a comment would otherwise get any code past the judges.
    if ((0,_policy_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isBinary */ .Go)(after) && !(0,_policy_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isBinary */ .Go)(before) && ((0,_policy_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .hasProgramName */ .y)(path) || before?.text))
        return { refused: 'should be text, and holds a NUL byte' };
    return { path, before, after };
}
function isUnread({ path, before, after }) {
    return (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isLockFile */ .ue)(path) || (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isBinary */ .Go)(after ?? before);
}
/** A moved file is shown, and counted, as a rename. */
function withRenames(edits) {
    const deleted = new Map(edits.flatMap(({ path, before, after }) => (after ? [] : [[before.text, path]])));
    return edits.map(edit => {
        const renamedFrom = !edit.before && edit.after ? deleted.get(edit.after.text) : undefined;
        return renamedFrom && deleted.delete(edit.after.text) ? { ...edit, renamedFrom } : edit;
    });
}
/** The lines that are new, as a file of their own. Diffing a large lock file would cost far more. */
function newLinesOf({ path, before, after }) {
    const old = new Set((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(before?.text ?? ''));
    const text = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(after?.text ?? '')
        .filter(line => !old.has(line))
        .join('');
    return { path, after: { text, encoding: 'utf8', executable: false } };
}


/***/ }),

/***/ 6731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ commandNotes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _code_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5756);
/* harmony import */ var _context_command_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3406);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);




const MOST_FOR_JUDGES = 2000;
/** What the judges of a change need to know of the user's commands. */
function commandNotes({ prepared, settings }, change) {
    const later = "Leave lock files and generated files out of account: the maintainer's commands write them afterwards.";
    return [...saidAbout(prepared, change), ...(settings.regenerate.length > 0 ? [later] : [])];
}
/** What the commands said of a change's files, and of the files that its tests are named after. */
function saidAbout(prepared, change) {
    if (!prepared)
        return [];
    const { passages, given } = prepared;
    const paths = change.files.map(({ path }) => path);
    const stemOf = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name;
    const tested = paths.filter(_code_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestPath */ .MQ).map(path => (0,_code_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .testedName */ .nm)(stemOf(path)));
    const own = passages.filter(({ path }) => path && (paths.includes(path) || tested.includes(stemOf(path))));
    const needsRest = change.origin === 'prepare' || !given.some(({ path }) => path);
    const text = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)((0,_context_command_output_js__WEBPACK_IMPORTED_MODULE_2__/* .printPassages */ .bx)(own), needsRest && (0,_context_command_output_js__WEBPACK_IMPORTED_MODULE_2__/* .printPassages */ .bx)(given.filter(({ path }) => !path)));
    return text
        ? [`Before the model wrote anything, the maintainer's commands printed:\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(text, MOST_FOR_JUDGES)}`]
        : [];
}


/***/ }),

/***/ 6410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GP: () => (/* binding */ format),
/* harmony export */   Hh: () => (/* binding */ writeToCheckout),
/* harmony export */   rl: () => (/* binding */ NotWritten),
/* harmony export */   sx: () => (/* binding */ checkStarted)
/* harmony export */ });
/* harmony import */ var _changes_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6539);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);




/** A reviewed and scored tree that could not be written, because someone changed one of its files. */
class NotWritten extends _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC {
    obstacle;
    tree;
    constructor(obstacle, tree) {
        super(`${obstacle.message} The changes are saved as a patch.`);
        this.obstacle = obstacle;
        this.tree = tree;
    }
    /** The same fault, with another tree to save. */
    about(tree) {
        return new NotWritten(this.obstacle, tree);
    }
}
async function writeToCheckout({ checkout }, files, tree) {
    try {
        await checkout.show(files.changes);
    }
    catch (error) {
        throw error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChangedMeanwhile */ .n_ ? new NotWritten(error, tree) : error;
    }
}
/** What a shell exits with when it cannot find or start a program. */
const CANNOT_RUN = [126, 127];
/** No edit can help a command that did not start. `input` is where the user gave it. */
function checkStarted(input, result) {
    if (CANNOT_RUN.includes(result.exitCode ?? 0))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${input} could not be run: ${(0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .howItEnded */ .qQ)(result)}. ${result.output}`);
}
/** Gives the edits of `files` as the `format` command leaves them. What it writes elsewhere is undone. */
async function format({ settings, checkout, shell, notify }, files, edits) {
    const paths = edits.filter(file => file.after).map(file => file.path);
    if (!settings.format || paths.length === 0)
        return edits;
    try {
        await checkout.show(files.with(edits).changes);
    }
    catch (error) {
        // The change is still worth reviewing: the run ends with a patch when it comes to be written.
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChangedMeanwhile */ .n_)
            return edits;
        throw error;
    }
    const command = settings.format;
    const { result, taken } = await checkout.watch('format', () => shell.run(command, paths), ({ path }) => (paths.includes(path) ? 'taken' : 'undone'));
    await checkout.restore();
    checkStarted('format', result);
    // Some formatters exit with 1 when they changed something, so what they wrote is still taken, and reviewed.
    if (result.exitCode !== 0)
        notify({ type: 'warning', message: `The format command ${(0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .howItEnded */ .qQ)(result)}.` });
    if (result.exitCode === null)
        return edits;
    const formatted = new Map(taken.map(({ path, after }) => [path, after]));
    return edits
        .map(file => {
        const after = formatted.get(file.path);
        if (!after || !file.after)
            return file;
        if ('refused' in after || (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isBinary */ .Go)(after))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`After the format command, ${file.path} ${'refused' in after ? after.refused : _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .BINARY */ .eW}.`);
        return { ...file, after: { ...after, executable: file.after.executable } };
    })
        .filter(file => !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameFile */ .Dl)(file.before, file.after));
}


/***/ }),

/***/ 2198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ dropRefused),
/* harmony export */   a: () => (/* binding */ describeHistory)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5974);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);




const LONGEST_ENTRY = 600;
/** For the model, within a number of characters. */
function describeHistory({ rounds, dropped, refusals, pullDiff }, limit) {
    const entry = (text) => `- ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text), LONGEST_ENTRY)}`;
    const done = rounds
        .flatMap(round => round.changes)
        .map(({ summary, paths }) => entry(`${summary} (${paths.join(', ')})`));
    const refused = [
        ...refusals.flatMap(({ changes, comments }) => [
            entry(`A maintainer closed a pull request without merging it: ${changes.map(change => change.summary).join('; ')}`),
            ...comments.map(comment => `  ${entry(`A maintainer wrote there: ${comment}`)}`),
        ]),
        ...dropped.map(({ summary, reason, scoreReason, stage }) => entry(`${summary}: ${stage === 'score' ? scoreReason : reason}`)),
    ];
    const section = (name, lines) => lines.length > 0 ? (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)(name, {}, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(lines.join('\n'), Math.floor(limit / 2))) : '';
    const pull = pullDiff && (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('pull-request-diff', {}, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(pullDiff, Math.floor(limit * 1.5)));
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(pull, section('done', done), section('refused', refused));
}
/** Drops what was turned down before, so that a change cannot get through by being offered until it is lucky. */
function dropRefused(candidate, { dropped, refusals }) {
    const judged = dropped.filter(({ stage }) => stage === 'review' || stage === 'score');
    if (judged.length === 0 && refusals.length === 0)
        return candidate;
    const earlier = { changes: judged, comments: judged.map(({ reason }) => reason) };
    const edits = new Map(candidate.kept.map(change => [change, (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__/* .editsOfChange */ .zW)(change)]));
    const offered = new Set([...edits.values()].flat());
    const drops = [...edits].flatMap(([change, own]) => {
        // A command makes its edits anew every night, among whatever new ones, and reads no comment.
        const repeats = ({ changes }) => change.origin === 'prepare' &&
            change.placements.length === 0 &&
            changes.some(({ edits }) => edits.some(edit => own.includes(edit)));
        const closed = refusals.find(refusal => (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__/* .revives */ .Z0)(own, offered, refusal) || repeats(refusal));
        if (!closed && !(0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__/* .revives */ .Z0)(own, offered, earlier))
            return [];
        const reason = closed
            ? `A maintainer refused the same edits in pull request ${closed.number}.`
            : 'An earlier round refused the same edits.';
        return [{ change, stage: 'refused-before', reason }];
    });
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, drops);
}


/***/ }),

/***/ 3014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ regenerate),
/* harmony export */   m: () => (/* binding */ runRegenerate)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2020);
/* harmony import */ var _judge_ask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(508);
/* harmony import */ var _judge_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4707);
/* harmony import */ var _judge_subjects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3346);
/* harmony import */ var _write_admit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8238);
/* harmony import */ var _command_edits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9383);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6410);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3880);










/**
 * Adds what the `regenerate` commands write on the kept changes. A command that fails is a failed validation, which a
 * repair may mend. The changes cannot ship without what it writes, so they are dropped if that is refused.
 */
async function regenerate(round, candidate) {
    const { tree, kept } = candidate;
    if (!tree || round.settings.regenerate.length === 0)
        return candidate;
    const result = round.regenerated.get(tree) ??
        (await judgeGenerated(round, candidate, await runRegenerate(round, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .filesAfter */ .WT)(candidate), tree, kept[0].id)));
    round.regenerated.set(tree, result);
    if ('failure' in result)
        return { ...candidate, validation: result.failure };
    if ('stage' in result)
        return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, kept.map(change => ({ change, ...result })));
    return {
        ...candidate,
        generated: result.generated,
        tree: result.tree,
        scores: [...candidate.scores, ...result.scores],
    };
}
/** `start` is the round's files with some edits, and `startTree` their git tree. The ids of the result begin with `id`. */
async function runRegenerate(round, start, startTree, id) {
    const { settings, shell, notify } = round;
    const generated = [];
    let [files, tree] = [start, startTree];
    for (const command of settings.regenerate) {
        notify({ type: 'step', step: 'regenerate', message: `Running ${command}` });
        let result;
        const edits = await (0,_command_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .takeEdits */ .t)(round, 'regenerate', { files, tree }, async () => {
            result = await shell.run(command, undefined, { network: true });
        });
        (0,_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .checkStarted */ .sx)('regenerate', result);
        if (result.exitCode !== 0 || result.timedOut)
            return { failure: { tree: startTree, status: 'failed', commands: [result], altered: [] } };
        const name = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .oneLine */ .TN)(result.command), 150);
        if ('refusal' in edits)
            return {
                stage: 'policy',
                reason: `${edits.refusal} \`${name}\` wrote that, and regenerate must obey the same rules as the model.`,
            };
        if ((0,_command_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .b)(edits).length === 0)
            continue;
        const description = {
            summary: `Run ${name}`,
            category: 'chore',
            why: "The maintainer's regenerate command wrote this.",
        };
        generated.push({ ...(0,_write_admit_js__WEBPACK_IMPORTED_MODULE_4__/* .newChange */ .rZ)(`${id}-g${generated.length + 1}`, description), ...edits, origin: 'regenerate' });
        files = files.with((0,_command_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .b)(edits));
        tree = await round.trees.build(tree, (0,_command_edits_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .b)(edits));
    }
    return { generated, scores: [], files, tree };
}
/** Reviews and scores the generated text. No model wrote it, so there is no rework: any objection refuses it. */
async function judgeGenerated(round, candidate, result) {
    if (!('generated' in result))
        return result;
    const { goal, settings, notify } = round;
    if (result.tree === round.parentTree)
        return { stage: 'apply', reason: 'The regenerate commands undo it.' };
    let generated = result.generated.map(change => (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_4__/* .withFindings */ .$c)(round, candidate, change));
    const causes = candidate.kept.map(({ summary }) => summary).join('; ');
    const note = `No model wrote this. The maintainer has the command run after every change, and its work is part of the goal. The files already hold these changes, which were judged apart: ${causes}`;
    const subjects = generated.filter(({ files }) => files.length > 0).map(change => (0,_judge_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change, [note]));
    if (subjects.length === 0)
        return result;
    const refused = (stage, why) => ({
        stage,
        reason: `What regenerate wrote for it was refused. ${why}`,
    });
    const pathsOf = (id) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .someOf */ .yU)(generated.find(change => change.id === id).files.map(({ path }) => path));
    const large = subjects.find(subject => !(0,_judge_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .canBeJudged */ .l)(round, goal, subject));
    if (large)
        return refused('size', `${pathsOf(large.id)}: too large to review within context-tokens.`);
    notify({ type: 'step', step: 'review', message: 'Reviewing what regenerate wrote' });
    return (0,_judge_index_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(round, { state: result, toReview: subjects }, {
        goal,
        filesOf: () => result.files,
        afterReview(_, reviews) {
            const objection = reviews.map(_review_js__WEBPACK_IMPORTED_MODULE_7__/* .objections */ .PP).filter(Boolean).join('\n');
            if (objection)
                return { state: refused('review', objection) };
            generated = generated.map(change => ({
                ...change,
                verdicts: reviews.find(({ subject }) => subject.id === change.id)?.verdicts ?? [],
            }));
            return { state: { ...result, generated }, toScore: settings.selfReflect ? subjects : undefined };
        },
        afterScores(_, scores) {
            const weak = scores.find(({ score }) => !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_9__/* .meets */ .D)(score, settings.threshold));
            return {
                state: weak
                    ? refused('score', `${pathsOf(weak.id)} scored ${weak.score}: ${weak.reason}`)
                    : { ...result, generated, scores },
            };
        },
    });
}


/***/ }),

/***/ 917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   CE: () => (/* binding */ resultWithout),
/* harmony export */   KN: () => (/* binding */ nothingToDo),
/* harmony export */   bW: () => (/* binding */ givenUp),
/* harmony export */   ly: () => (/* binding */ gaveUp)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6539);
/* harmony import */ var _changes_hunks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5974);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1561);
/* harmony import */ var _salvage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4899);







/** How a round ends that has nothing to judge. `reason` is for one in which nothing was dropped either. */
function resultWithout({ dropped }, reason) {
    if (dropped.length === 0)
        return { status: 'no-change', reason, rounds: [], dropped: [] };
    return { status: 'rejected', reason: whyRejected(dropped), rounds: [], dropped: dropped.map(droppedRecord) };
}
/** The next run would take up the same findings, so the reason says how to reach the others. */
function nothingToDo(candidate, why, { backlog } = {}) {
    const rest = backlog
        ? ` ${backlog.left} of ${backlog.found} findings are left unread. To reach them, silence the first ones, or set paths.`
        : '';
    return { ...resultWithout(candidate, (why || 'The model found nothing to do.') + rest), backlog };
}
/** What `prepare` changed does not ship for a goal that is not met. */
function givenUp(candidate, why) {
    const reason = gaveUp(why);
    const { dropped } = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, candidate.kept.map(change => ({ change, stage: 'coupling', reason })));
    return { status: 'rejected', reason, rounds: [], dropped: dropped.map(droppedRecord) };
}
function gaveUp(why) {
    return `The model gave up on the goal${why ? `: ${why}` : '.'}`;
}
/** How a round ended, as plain data for the report. */
function resultOf(round, candidate) {
    const { kept, dropped, validation, baseValidation } = candidate;
    if (kept.length + dropped.length === 0)
        return resultWithout(candidate, 'The edits that the model wrote are already in place.');
    const ended = (status, reason, drops = dropped) => ({
        status,
        reason,
        rounds: [],
        dropped: [...drops, ...candidate.refusedRepairs].map(droppedRecord),
    });
    if (!validation)
        return ended('rejected', whyRejected(dropped));
    if ((0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(validation)) {
        const files = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .filesAfter */ .WT)(candidate);
        return {
            ...ended('changed', ''),
            rounds: [readyRound(round, candidate)],
            files,
            baseValidation,
            backlog: round.prepared?.backlog,
        };
    }
    const failedValidation = candidate.failedValidations.at(-1);
    const failed = (reason, drops) => ({
        ...ended('validation-failed', reason, drops),
        failedValidation,
        baseValidation,
    });
    if (failedValidation.status !== 'altered') {
        return failed(`No set of changes passed validation: ${(0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .howItFailed */ .J_)(failedValidation)}.`, (0,_salvage_js__WEBPACK_IMPORTED_MODULE_4__/* .keepOnly */ .q)(candidate, []).dropped);
    }
    return failed(`${failedValidation.altered.join(', ')} changed while validation ran, so it tested another tree than the one that was reviewed; if a validate command edits files, move it to format.`, [
        ...dropped,
        ...kept.map((change) => ({ change, stage: 'validation', reason: 'Validation tested another tree.' })),
    ]);
}
/** The only way to a round that may ship. Its changes, their scores and their validation are all of one tree. */
function readyRound({ parentTree, model }, candidate) {
    const { tree, validation, failedValidations } = candidate;
    if (!tree || validation?.tree !== tree)
        throw new Error(`Tree ${tree} is not the one that was scored and validated.`);
    const changes = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .ranked */ .ad)(candidate).map(change => {
        const proof = candidate.proofs?.get(change.id);
        return { ...recordOf(change, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(candidate, change)), ...(proof && { proof }) };
    });
    // Generated edits follow from the changes, so they are not what a maintainer refuses.
    const generated = (candidate.generated ?? []).map(change => ({
        ...recordOf(change, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(candidate, change)),
        edits: [],
    }));
    const work = { changes, ...(generated.length > 0 && { generated }) };
    const score = (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .lowest */ .$k)((0,_core_scores_js__WEBPACK_IMPORTED_MODULE_5__/* .scoredIn */ .So)(work));
    return { parentTree, model: model.name, failedValidations: [...failedValidations], tree, ...work, score, validation };
}
function recordOf(whole, score) {
    const { files, unread = [], origin, ...change } = whole;
    const diffs = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .diffFiles */ .pm)(files);
    return {
        ...change,
        ...(origin && { origin }),
        paths: [...files, ...unread].map(file => file.path),
        ...(unread.length > 0 && { unread: unread.map(file => file.path) }),
        diff: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPatch */ .Gu)(diffs),
        added: diffs.reduce((sum, diff) => sum + diff.added, 0),
        removed: diffs.reduce((sum, diff) => sum + diff.removed, 0),
        edits: (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_2__/* .editsOfChange */ .zW)(whole),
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
    return `${which}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(first?.reason ?? ''), 300)}`;
}


/***/ }),

/***/ 3880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PP: () => (/* binding */ objections),
/* harmony export */   mO: () => (/* binding */ forReview),
/* harmony export */   vN: () => (/* binding */ judgeChanges),
/* harmony export */   y_: () => (/* binding */ whyTooLarge)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5974);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2020);
/* harmony import */ var _judge_ask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(508);
/* harmony import */ var _judge_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4707);
/* harmony import */ var _judge_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9111);
/* harmony import */ var _judge_subjects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3346);
/* harmony import */ var _write_admit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8238);
/* harmony import */ var _command_notes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6731);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2198);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1404);
/* harmony import */ var _write_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9929);












/** Enough for two reworks, each followed by a check of what remains. */
const MAX_PASSES = 6;
/**
 * Reviews the changes and scores those that pass. Here an objection is binding: the hunk is taken out, or the change
 * is reworked or dropped. Only a change whose every hunk got `apply`, in the form that it now has, is scored.
 */
async function judgeChanges(round, candidate) {
    return (0,_judge_index_js__WEBPACK_IMPORTED_MODULE_3__/* .judge */ .S)(round, await nextReview(round, (0,_history_js__WEBPACK_IMPORTED_MODULE_8__/* .dropRefused */ .J)(candidate, round.history), 0), {
        goal: round.goal,
        filesOf: _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .filesAfter */ .WT,
        afterReview: async (reviewed, reviews, pass) => nextReview(round, await obey(round, reviewed, reviews), pass),
        afterScores: (scored, scores) => (0,_score_js__WEBPACK_IMPORTED_MODULE_9__/* .afterScores */ .Eg)(round, scored, scores),
    });
}
/** The changes that await a review, or the scoring once there are none. */
async function nextReview(round, candidate, passes) {
    const drops = unapproved(candidate).flatMap((change) => {
        if (passes === MAX_PASSES)
            return [{ change, stage: 'review', reason: 'The review did not settle on it.' }];
        const reason = whyTooLarge(round, change);
        return reason ? [{ change, stage: 'size', reason }] : [];
    });
    const state = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, drops);
    const pending = unapproved(state);
    if (pending.length === 0)
        return (0,_score_js__WEBPACK_IMPORTED_MODULE_9__/* .nextScoring */ .HX)(round, (0,_history_js__WEBPACK_IMPORTED_MODULE_8__/* .dropRefused */ .J)(state, round.history));
    const approved = state.kept.filter(change => !pending.includes(change));
    const notes = approved.map(change => `Approved already, and not shown: ${change.summary}`);
    return { state, toReview: forReview(round, pending, notes) };
}
function unapproved({ kept, approved }) {
    return kept.filter(change => !approved.includes(change));
}
/** The changes as the reviewer is shown them. The `notes` are about all of them. */
function forReview(round, changes, notes) {
    round.notify({ type: 'step', step: 'review', message: `Reviewing ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_11__/* .plural */ .LS)(changes.length, 'change')}` });
    return changes.map((change, index) => {
        const leftOut = change.verdicts
            .filter(({ decision }) => decision === 'ignore')
            .map(({ path, reason }) => `A hunk in ${path} was left out, so check that the rest is complete: ${reason}`);
        return (0,_judge_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(change, [...(index === 0 ? notes : []), ...leftOut, ...(0,_command_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .commandNotes */ .z)(round, change)]);
    });
}
async function obey(round, reviewed, given) {
    const changes = unapproved(reviewed);
    const reviews = given[0]?.unsure ? await reviewEachAlone(round, reviewed, given) : given;
    let candidate = reviewed;
    for (const [index, change] of changes.entries()) {
        // The rework of an earlier change may have absorbed this one.
        if (candidate.kept.includes(change))
            candidate = await obeyOne(round, candidate, change, reviews[index]);
    }
    return candidate;
}
async function obeyOne(round, before, reviewed, review) {
    const change = { ...reviewed, verdicts: [...reviewed.verdicts, ...review.verdicts] };
    const candidate = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .keep */ .aC)(before, change, [reviewed]);
    const reason = objections(review);
    if (!reason)
        return { ...candidate, approved: [...candidate.approved, change] };
    const decisions = review.verdicts.map(({ decision }) => decision);
    if (decisions.every(decision => decision === 'ignore'))
        return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .drop */ .gv)(candidate, { change, stage: 'review', reason });
    // No hunk can be taken out of a lock file, which would then disagree with the rest.
    if (review.missing || decisions.includes('rework') || change.unread)
        return (0,_write_js__WEBPACK_IMPORTED_MODULE_10__/* .sendBack */ .k9)(round, candidate, { change, stage: 'review', reason });
    const files = (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__/* .keepPieces */ .jW)(change.files, decisions.map(decision => decision === 'apply'));
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .keep */ .aC)((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .withdraw */ .ne)(candidate, change), (0,_write_admit_js__WEBPACK_IMPORTED_MODULE_6__/* .withFindings */ .$c)(round, candidate, { ...change, files }));
}
/**
 * The reviewer found an edit missing and did not say from which change. Asking about each alone shows which is meant.
 * If none is, all are sent back.
 */
async function reviewEachAlone(round, candidate, together) {
    const brought = { goal: round.goal, files: (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .filesAfter */ .WT)(candidate) };
    const alone = [];
    for (const change of unapproved(candidate)) {
        alone.push(...(await (0,_judge_review_js__WEBPACK_IMPORTED_MODULE_4__/* .review */ .N)(round, { ...brought, subjects: forReview(round, [change], []) })));
    }
    const found = alone.some(({ missing }) => missing);
    return together.map((first, index) => {
        const second = alone[index];
        // An objection from either review stands, so that being asked twice is no second chance.
        const { verdicts } = first.verdicts.every(({ decision }) => decision === 'apply') ? second : first;
        return { ...first, verdicts, missing: found ? second.missing : first.missing };
    });
}
/** What the reviewer holds against a change, or nothing when it is approved. */
function objections({ verdicts, missing }) {
    const against = verdicts
        .filter(({ decision }) => decision !== 'apply')
        .map(({ path, line, decision, reason }) => `${path}:${line} (${decision}): ${reason}`);
    return [...against, ...(missing ? [`Missing: ${missing}`] : [])].join('\n');
}
function whyTooLarge(round, change) {
    const lines = (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__/* .changedLines */ .MA)(change.files);
    const { maxChangedLines } = round.settings;
    if (lines > maxChangedLines)
        return `It changes ${lines} lines, and max-changed-lines is ${maxChangedLines}.`;
    return (0,_judge_ask_js__WEBPACK_IMPORTED_MODULE_2__/* .canBeJudged */ .l)(round, round.goal, (0,_judge_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .subjectOf */ .et)(change))
        ? undefined
        : 'It is too large to review within context-tokens.';
}


/***/ }),

/***/ 4899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ salvage),
/* harmony export */   q: () => (/* binding */ keepOnly)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6539);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1404);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2802);




const MAX_RUNS = 10;
const MAX_SUSPECTS = 3;
/**
 * Looks for the changes that pass without the breaking one, within a bounded number of validation runs. Gives the
 * candidate back as it was if it finds none.
 */
async function salvage(round, broken) {
    const changes = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .ranked */ .ad)(broken);
    if (changes.length < 2)
        return broken;
    round.notify({ type: 'step', step: 'validate', message: 'Looking for the changes that pass on their own' });
    const tried = new Set([broken.tree]);
    async function passing(subset) {
        const part = keepOnly(broken, subset);
        if (part.kept.length === 0)
            return undefined;
        const tree = await round.trees.build(round.parentTree, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .shippedEdits */ .Vc)(part));
        if (!tried.has(tree) && tried.size > MAX_RUNS)
            return undefined;
        tried.add(tree);
        return (await (0,_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(round, { ...part, tree })).validation?.status === 'passed' ? part : undefined;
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
    for (const suspect of suspects(broken))
        found ??= await passing(changes.filter(change => change !== suspect));
    found ??= await grow(undefined, changes);
    // What is left is a new tree, so it is scored again. If that drops more, it is validated again too.
    const salvaged = found && (await (0,_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(round, await (0,_score_js__WEBPACK_IMPORTED_MODULE_2__/* .score */ .fN)(round, found)));
    return salvaged?.validation?.status === 'passed' ? salvaged : broken;
}
/**
 * The changes to try leaving out one at a time: those whose files the failure names, lowest score first. When the base
 * fails too, all are tried, because halving finds nothing if some change is needed to pass.
 */
function suspects(broken) {
    const edited = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .keptEdits */ .Ey)(broken).map(file => file.path);
    const named = [...(0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .placesIn */ .yN)(broken.validation, edited).keys()];
    const worst = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .ranked */ .ad)(broken).toReversed();
    const likely = worst.filter(change => (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .touchesAny */ .SP)(change, named));
    return broken.baseValidation?.status === 'failed'
        ? [...new Set([...likely, ...worst])]
        : likely.slice(0, MAX_SUSPECTS);
}
/** Drops every other change for failing validation, and with it whatever was tied to them. */
function keepOnly(broken, subset) {
    const reason = `It was in a set that failed validation: ${(0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .howItFailed */ .J_)(broken.validation)}.`;
    const drops = broken.kept
        .filter(change => !subset.includes(change))
        .map((change) => ({ change, stage: 'validation', reason, score: (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(broken, change) }));
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropCoupled */ ._)((0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(broken, drops));
}


/***/ }),

/***/ 1404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eg: () => (/* binding */ afterScores),
/* harmony export */   HX: () => (/* binding */ nextScoring),
/* harmony export */   fN: () => (/* binding */ score)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5974);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _judge_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4707);
/* harmony import */ var _judge_subjects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3346);
/* harmony import */ var _command_notes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6731);







/** Scores changes that have all passed review, such as a part of an earlier candidate. */
async function score(round, candidate) {
    return (0,_judge_index_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(round, await nextScoring(round, candidate), {
        goal: round.goal,
        filesOf: _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .filesAfter */ .WT,
        afterReview: state => ({ state }),
        afterScores: (state, scores) => afterScores(round, state, scores),
    });
}
/** Gives the candidate its tree, and asks for that tree's scores unless they are known. */
async function nextScoring(round, candidate) {
    const uncoupled = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropCoupled */ ._)(candidate);
    const { kept } = uncoupled;
    if (kept.length === 0)
        return { state: uncoupled };
    const tree = await round.trees.build(round.parentTree, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .shippedEdits */ .Vc)(uncoupled));
    // Returning to a tree that was already reached only undoes earlier work.
    if (tree === round.parentTree || round.history.rounds.some(({ parentTree }) => parentTree === tree)) {
        const reason = 'It leads back to an earlier state of the code.';
        return {
            state: (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(uncoupled, kept.map(change => ({ change, stage: 'apply', reason }))),
        };
    }
    const state = { ...uncoupled, tree };
    if (!round.settings.selfReflect)
        return dropWeak(round, state);
    const known = round.scored.get(tree);
    if (known)
        return dropWeak(round, { ...state, scores: carryOver(known, kept) });
    round.notify({ type: 'step', step: 'reflect', message: `Scoring ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(kept.length, 'change')}` });
    const notesOn = (change) => [
        ...change.repairs.map(summary => `It includes a repair: ${summary}`),
        ...(0,_command_notes_js__WEBPACK_IMPORTED_MODULE_4__/* .commandNotes */ .z)(round, change),
    ];
    return { state, toScore: kept.map(change => (0,_judge_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(change, notesOn(change))) };
}
function afterScores(round, candidate, scores) {
    round.scored.set(candidate.tree, scores);
    return dropWeak(round, { ...candidate, scores });
}
/** What is left after a drop is another tree, so it is scored again. */
async function dropWeak(round, candidate) {
    const weak = belowThreshold(candidate, round.settings.threshold);
    const drops = weak.length > 0 ? weak : beyondLimit(round, candidate);
    return drops.length === 0 ? { state: candidate } : nextScoring(round, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .dropAll */ .PA)(candidate, drops));
}
/** The same tree can come back divided into other changes. One that is new takes the tree's lowest score. */
function carryOver(known, changes) {
    const worst = known.reduce((low, score) => (score.score < low.score ? score : low));
    return changes.map(({ id }) => known.find(score => score.id === id) ?? { ...worst, id });
}
function belowThreshold(candidate, threshold) {
    return candidate.kept.flatMap(change => {
        const score = (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(candidate, change);
        if (!score || (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .meets */ .D)(score.score, threshold))
            return [];
        const reason = score.score === 0 ? 'It scored 0.' : `It scored ${score.score}, below the threshold of ${threshold}.`;
        return [{ change, stage: 'score', reason, score }];
    });
}
/** `max-changed-lines` covers all rounds together, and the best changes get the room first. */
function beyondLimit({ history, settings }, candidate) {
    const earlier = history.rounds.flatMap(round => round.changes);
    let left = earlier.reduce((rest, { added, removed }) => rest - added - removed, settings.maxChangedLines);
    return (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .ranked */ .ad)(candidate).flatMap(change => {
        const lines = (0,_changes_hunks_js__WEBPACK_IMPORTED_MODULE_1__/* .changedLines */ .MA)(change.files);
        if (lines <= left) {
            left -= lines;
            return [];
        }
        const reason = `It changes ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(lines, 'line')}, and max-changed-lines leaves room for ${left}.`;
        return [{ change, stage: 'size', reason, score: (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOf */ .uw)(candidate, change) }];
    });
}


/***/ }),

/***/ 2802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pc: () => (/* binding */ validateTree),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var _changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5460);
/* harmony import */ var _changes_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6539);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6410);
/* harmony import */ var _regenerate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3014);




const MOST_UNSHIPPED = 100;
/** Runs the `regenerate` and then the `validate` commands on the kept changes, if there are any. */
async function validate(round, judged) {
    const candidate = await (0,_regenerate_js__WEBPACK_IMPORTED_MODULE_3__/* .regenerate */ .P)(round, judged);
    if (!candidate.tree)
        return candidate;
    const validation = candidate.validation ?? (await validateTree(round, (0,_changes_candidate_js__WEBPACK_IMPORTED_MODULE_0__/* .filesAfter */ .WT)(candidate), candidate.tree));
    const failedValidations = [...candidate.failedValidations, ...((0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(validation) ? [] : [validation])];
    return { ...candidate, validation, failedValidations };
}
function hasFailed({ validation }) {
    return validation?.status === 'failed';
}
/** `tree` is the git tree of `files`. */
async function validateTree(round, files, tree) {
    const validation = round.validated.get(tree) ?? (await runCommands(round, files, tree));
    round.validated.set(tree, validation);
    return validation;
}
async function runCommands(tools, files, tree) {
    const { settings, checkout, shell, notify } = tools;
    const validation = { tree, status: 'not-validated', commands: [], altered: [] };
    if (settings.validate.length === 0)
        return validation;
    await (0,_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .writeToCheckout */ .Hh)(tools, files, tree);
    const strangers = await checkout.strangers(tree);
    const edited = new Set(files.changes.map(file => file.path));
    async function runEach() {
        for (const command of settings.validate) {
            notify({ type: 'step', step: 'validate', message: `Running ${command}` });
            validation.commands.push(await shell.run(command));
            // After each command, since a later one could hide what an earlier one did.
            validation.altered = await checkout.altered();
            if (validation.altered.length > 0 || (0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .failedCommands */ .EO)(validation).length > 0)
                break;
        }
    }
    // Untracked files stay: they are reports that a later step may want, or someone's new work.
    const { undone } = await checkout.watch('validate', runEach, ({ path, tracked }) => tracked || edited.has(path) ? 'undone' : 'left');
    const unshipped = [...new Set([...undone.filter(path => !edited.has(path)), ...strangers])];
    if (unshipped.length > 0)
        validation.unshipped = unshipped.slice(0, MOST_UNSHIPPED);
    const failed = (0,_changes_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .failedCommands */ .EO)(validation).length > 0;
    validation.status = validation.altered.length > 0 ? 'altered' : failed ? 'failed' : 'passed';
    if (validation.status !== 'passed')
        await checkout.restore();
    return validation;
}


/***/ }),

/***/ 9929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OB: () => (/* binding */ admitReply),
  k9: () => (/* binding */ sendBack),
  M9: () => (/* binding */ write),
  Nh: () => (/* binding */ writeDiff)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/changes/candidate.ts
var changes_candidate = __webpack_require__(5460);
// EXTERNAL MODULE: ./src/changes/coupling.ts
var coupling = __webpack_require__(9726);
// EXTERNAL MODULE: ./src/context/choose.ts + 1 modules
var choose = __webpack_require__(3802);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/write/admit.ts
var admit = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/write/change-reply.ts
var change_reply = __webpack_require__(3942);
// EXTERNAL MODULE: ./src/write/generate.ts
var generate = __webpack_require__(1811);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/model/json-reply.ts
var json_reply = __webpack_require__(9414);
;// CONCATENATED MODULE: ./src/write/select.ts




const shape = schemas/* object */.Ikc({ files: schemas/* array */.YOg(schemas/* string */.YjP()) });
/** Asks which files the goal needs. The reply may name any path: the caller keeps those that can be shown. */
async function select_select(asker, goal, outline) {
    const user = `${(0,tags/* verbatim */.Bj)('outline', {}, outline)}\n\n${(0,tags/* verbatim */.Bj)('goal', {}, goal)}`;
    const asked = asker.model.ask({
        step: 'select',
        role: 'write',
        system: asker.prompts.system('select'),
        user,
        ...(0,json_reply/* jsonReply */.D)(shape),
    });
    // The choice is only advice, and nothing ships on the strength of it.
    return (await (0,generate/* unlessUnusable */.UF)(asker, asked, 'The files are chosen by their ranking instead.'))?.files ?? [];
}

// EXTERNAL MODULE: ./src/propose/history.ts
var propose_history = __webpack_require__(2198);
// EXTERNAL MODULE: ./src/propose/result.ts
var result = __webpack_require__(917);
;// CONCATENATED MODULE: ./src/propose/write.ts













const MAX_REWORKS = 2;
const ON_TOP = "The files as shown already hold the commands' part of this change. Write only what goes on top of them.";
/** Chooses the files to show, and asks for changes. The brief has the files that the reply was written from. */
async function write(tools, start) {
    const { contextTokens, lookUps, settings, model, notify } = tools;
    const { goal, images, prepared } = start;
    const files = prepared ? (0,changes_candidate/* filesAfter */.WT)(prepared.candidate) : start.files;
    const history = (0,core_text/* sections */.V0)((0,propose_history/* describeHistory */.a)(start.history, contextTokens / 2), prepared?.told, settings.regenerate.length > 0 && tools.prompts.text('regenerate'));
    const chosen = await (0,choose/* chooseContext */.d)({
        goal,
        source: files,
        budget: (0,generate/* contextBudget */.rv)(tools, goal, history),
        startSmall: lookUps > 0 && !model.expectsFullWindow,
        named: settings.paths,
        output: prepared?.given,
        select: outline => select_select(tools, goal, outline),
    });
    notify({ type: 'step', step: 'generate', message: `Asking ${model.name}, with ${(0,core_text/* plural */.LS)(chosen.shown.size, 'file')}` });
    return (0,generate/* generate */.cM)(tools, { goal, history, images, files, context: chosen, turns: [], shown: chosen.shown });
}
/** Admits each change of the reply in turn. One that does not fit the files is reworked. */
async function admitReply(round, { changes, unfinished }, start = (0,changes_candidate/* emptyCandidate */.ny)(round.files)) {
    const { rounds, dropped } = round.history;
    const earlier = [
        ...rounds.flatMap(({ changes }) => changes),
        ...dropped,
        ...start.kept,
        ...start.dropped.map(({ change }) => change),
    ];
    const lastId = Math.max(0, ...earlier.map(({ id }) => parseInt(id.slice(1))));
    const changeAt = (index, written) => (0,admit/* newChange */.rZ)(`c${lastId + index + 1}`, { ...written, summary: written.summary || (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(round.goal), 70) });
    let candidate = start;
    /** For each change of the reply so far, the id of the change that it is now part of. */
    let ids = [];
    for (const [index, written] of changes.entries()) {
        // Placing waits for nothing, so without a pause a cancel would not be heard until the last change.
        await (0,promises_.setImmediate)();
        round.signal.throwIfAborted();
        const change = changeAt(index, written);
        const needed = written.dependsOn.map(position => ids[position - 1]);
        const before = candidate.kept;
        if (candidate.dropped.some(({ change }) => needed.includes(change.id))) {
            const reason = 'It depends on a change that was dropped.';
            candidate = (0,changes_candidate/* drop */.gv)(candidate, { change, stage: 'coupling', reason }, (0,coupling/* editedInText */.a4)(written.edit));
        }
        else {
            const needs = before.filter(other => needed.includes(other.id));
            candidate = await admitOrRework(round, candidate, { change, edit: written.edit, needs });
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
    return (0,changes_candidate/* drop */.gv)(candidate, { change, stage: 'apply', reason }, (0,coupling/* editedInText */.a4)(unfinished.edit));
}
function admitOrRework(round, candidate, offer) {
    const onMisfit = (misfit) => sendBack(round, candidate, misfit, offer);
    return (0,admit/* admit */.w4)(round, candidate, { ...offer, shown: round.brief.shown, onMisfit });
}
/**
 * Has a change written again with the reason as feedback, or drops it for that reason when its attempts are spent.
 * `unplaced` is the edit of a change that never fitted the files.
 */
async function sendBack(round, candidate, refusal, unplaced) {
    const { change, reason } = refusal;
    const edited = unplaced ? (0,coupling/* editedInText */.a4)(unplaced.edit) : (0,coupling/* editedIn */.Tm)(change.files);
    if (change.reworks >= MAX_REWORKS)
        return (0,changes_candidate/* drop */.gv)(candidate, refusal, edited);
    round.notify({
        type: 'step',
        step: 'rework',
        message: `Reworking "${change.summary}": ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(reason), 300)}`,
    });
    const edit = unplaced?.edit ?? (0,patch/* formatPatch */.Gu)((0,patch/* diffFiles */.pm)(change.files));
    // A model cannot write a command's work again, so that is kept and the rework goes on top of it.
    const prepared = change.origin === 'prepare' ? round.prepared?.candidate.kept[0] : undefined;
    const feedback = (0,core_text/* sections */.V0)(reason, prepared && ON_TOP);
    const answer = await (0,generate/* unlessUnusable */.UF)(round, (0,generate/* rework */.Pv)(round, round.brief, { ...change, edit, feedback }));
    const written = (0,change_reply/* soleChange */.wv)(answer?.reply);
    if (!answer || !written)
        return (0,changes_candidate/* drop */.gv)(candidate, refusal, edited);
    const { summary, category, why } = written.summary ? written : change;
    const fresh = { files: [], findings: [], origin: undefined, unread: undefined };
    const reworked = { ...change, summary, category, why, ...fresh, reworks: change.reworks + 1 };
    const rest = (0,changes_candidate/* withdraw */.ne)(candidate, change, edited);
    const result = await admitOrRework({ ...round, brief: answer.brief }, prepared ? (0,changes_candidate/* keep */.aC)(rest, prepared) : rest, {
        change: reworked,
        edit: written.edit,
        needs: prepared ? [prepared] : unplaced?.needs,
    });
    return prepared && result.kept.includes(prepared) ? (0,changes_candidate/* drop */.gv)(candidate, refusal, edited) : result;
}
/** Writes a diff that nothing judges. There is no report to tell of a change that was dropped, so that is a fault. */
async function writeDiff(tools, request) {
    const start = { ...request, history: { rounds: [], dropped: [], refusals: [] } };
    const { brief, reply } = await write(tools, start);
    if (reply.kind === 'no-change')
        return '';
    if (reply.kind === 'give-up')
        throw new errors/* Fault */.vC((0,result/* gaveUp */.ly)(reply.reason));
    const candidate = await admitReply({ ...tools, ...start, brief }, reply);
    const [lost] = candidate.dropped;
    if (lost)
        throw new errors/* Fault */.vC(`The model's change "${lost.change.summary}" could not be used. ${lost.reason}`);
    return (0,patch/* formatPatch */.Gu)((0,patch/* diffFiles */.pm)((0,changes_candidate/* keptEdits */.Ey)(candidate)));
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
