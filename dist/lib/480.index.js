export const id = 480;
export const ids = [480];
export const modules = {

/***/ 3535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ proposeIn)
});

// EXTERNAL MODULE: ./src/changes/findings/index.ts + 5 modules
var findings = __webpack_require__(8198);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/propose/commands.ts
var propose_commands = __webpack_require__(6410);
// EXTERNAL MODULE: ./src/changes/candidate.ts
var changes_candidate = __webpack_require__(5460);
// EXTERNAL MODULE: ./src/changes/failure.ts
var changes_failure = __webpack_require__(6539);
// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/context/command-output.ts
var command_output = __webpack_require__(3406);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/write/admit.ts
var admit = __webpack_require__(8238);
// EXTERNAL MODULE: ./src/propose/command-edits.ts
var command_edits = __webpack_require__(9383);
// EXTERNAL MODULE: ./src/propose/history.ts
var propose_history = __webpack_require__(2198);
;// CONCATENATED MODULE: ./src/propose/prepare.ts











/** What one pull request takes up. A fix is reckoned at four changed lines. */
const MOST = { findings: 50, files: 20, characters: 24_000 };
const LINES_FOR_A_FIX = 4;
/** Runs the `prepare` commands. Later rounds run them for fresh output only, since a codemod may not bear repeating. */
async function prepare(tools, start) {
    const { settings, shell, notify, checkout } = tools;
    if (settings.prepare.length === 0)
        return undefined;
    const runs = [];
    const edits = await (0,command_edits/* takeEdits */.t)(tools, 'prepare', { files: start.files, tree: start.parentTree }, async () => {
        for (const command of settings.prepare) {
            notify({ type: 'step', step: 'prepare', message: `Running ${command}` });
            let output = '';
            const result = await shell.run(command, undefined, { network: true, onWholeOutput: whole => (output = whole) });
            (0,propose_commands/* checkStarted */.sx)('prepare', result);
            if (result.exitCode === null || result.timedOut)
                throw new errors/* Fault */.vC(`prepare did not finish: ${(0,changes_failure/* howItEnded */.qQ)(result)}.${result.timedOut ? ' If it needs longer, raise validate-timeout.' : ''}`);
            runs.push({ ...result, output });
        }
    });
    const isFirst = start.history.rounds.length === 0;
    const candidate = isFirst ? await firstChange(tools, start, runs, edits) : (0,changes_candidate/* emptyCandidate */.ny)(start.files);
    const [kept] = candidate.kept;
    // The packages that they installed are still there, so nothing could be validated without their change.
    const isStuck = !kept && isFirst && (0,changes_candidate/* installs */.ps)('refusal' in edits ? edits.paths : (0,command_edits/* allOf */.b)(edits).map(({ path }) => path));
    if (isStuck || (!kept && runs.every(({ output }) => !output.trim())))
        return { candidate, told: '', passages: [], given: [] };
    const files = start.files.with(kept ? (0,command_edits/* allOf */.b)(kept) : []);
    const passages = [];
    for (const { command, exitCode, output } of runs) {
        const heading = { text: `$ ${command}  # exited with ${exitCode}`, ranges: [] };
        for (const passage of [heading, ...(await (0,command_output/* passagesIn */.Ff)(output, files, checkout.root))])
            passages.push(passage);
    }
    const given = (0,command_output/* firstPart */.Yj)(passages, files, {
        ...MOST,
        findings: Math.min(MOST.findings, Math.ceil(settings.maxChangedLines / LINES_FOR_A_FIX)),
        characters: Math.min(MOST.characters, tools.contextTokens / 2),
    });
    const [found, taken] = [passages, given].map(some => some.filter(({ path }) => path).length);
    const backlog = found > taken ? { found, left: found - taken } : undefined;
    if (backlog)
        notify({ type: 'step', step: 'prepare', message: `Taking up ${taken} of ${(0,core_text/* plural */.LS)(found, 'finding')}` });
    const attributes = {
        findings: backlog && `the first ${taken} of ${found}`,
        shortened: given.length < passages.length ? 'true' : undefined,
    };
    const told = (0,core_text/* sections */.V0)(tools.prompts.text('prepare'), (0,tags/* verbatim */.Bj)('output', attributes, (0,command_output/* printPassages */.bx)(given)), kept &&
        (0,tags/* verbatim */.Bj)('changed-by-commands', {}, (0,core_text/* shorten */.ml)((0,command_edits/* allOf */.b)(kept)
            .map(({ path }) => path)
            .join('\n'), 2000)));
    return { candidate, told, passages, given, backlog };
}
async function firstChange(tools, { files, history }, runs, edits) {
    const empty = (0,changes_candidate/* emptyCandidate */.ny)(files);
    const summary = `Run ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(runs.map(({ command }) => command).join('; ')), 150)}`;
    const why = "The maintainer's prepare commands made these edits.";
    const change = { ...(0,admit/* newChange */.rZ)('c1', { summary, category: 'chore', why }), origin: 'prepare' };
    if ('refusal' in edits) {
        tools.notify({ type: 'warning', message: `What prepare changed is refused. ${edits.refusal}` });
        return (0,changes_candidate/* drop */.gv)(empty, { change, stage: 'policy', reason: edits.refusal });
    }
    const formatted = { ...edits, files: (await tools.format?.(files, edits.files)) ?? edits.files };
    if ((0,command_edits/* allOf */.b)(formatted).length === 0)
        return empty;
    const lines = (0,hunks/* changedLines */.MA)(formatted.files);
    const { maxChangedLines } = tools.settings;
    if (lines > maxChangedLines) {
        const reason = `It changes ${lines} lines, and max-changed-lines is ${maxChangedLines}. Raise that, or give prepare fewer files to change.`;
        return (0,changes_candidate/* drop */.gv)(empty, { change: { ...change, ...formatted }, stage: 'size', reason });
    }
    // Where a maintainer commented, the model may be able to give them what they asked for.
    const refusals = history.refusals.filter(({ comments }) => comments.length === 0);
    return (0,propose_history/* dropRefused */.J)((0,changes_candidate/* keep */.aC)(empty, (0,admit/* withFindings */.$c)(tools, empty, { ...change, ...formatted })), { ...history, refusals });
}

// EXTERNAL MODULE: ./src/code/tests.ts
var tests = __webpack_require__(5756);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/write/change-reply.ts
var change_reply = __webpack_require__(3942);
// EXTERNAL MODULE: ./src/write/generate.ts
var generate = __webpack_require__(1811);
// EXTERNAL MODULE: ./src/context/regions.ts
var regions = __webpack_require__(7930);
;// CONCATENATED MODULE: ./src/write/repair.ts







const MOST_NAMED_FILES = 4;
/** Of a larger file, only the lines around the failure are shown. The model can look up the rest. */
const FILE_TOKENS = 2000;
const MOST_OUTPUT = 12_000;
/** Asks for an edit that makes a candidate pass the validation that it failed. */
async function askForRepair(asker, brief, candidate) {
    const files = (0,changes_candidate/* keptEdits */.Ey)(candidate);
    const [validation, base] = [candidate.validation, candidate.baseValidation];
    const refusals = candidate.refusedRepairs.map(({ change, reason }) => `${change.summary}\n${reason}`);
    const { prompts, contextTokens } = asker;
    const source = (0,changes_candidate/* filesAfter */.WT)(candidate);
    const places = (0,changes_failure/* placesIn */.yN)(validation, await source.paths());
    // Of the other files that the failure names, those that the model has not seen whole.
    const { shown, partial, plan } = brief.context;
    const named = [...places.keys()]
        .filter(path => (!shown.has(path) || partial.has(path)) && !files.some(file => file.path === path))
        .filter(path => !plan.ranking.whyLeftOut(path))
        .slice(0, MOST_NAMED_FILES);
    const budget = Math.min(FILE_TOKENS, Math.floor(contextTokens / 8 / named.length));
    const opened = [...(await source.read(named))].flatMap(([path, entry]) => {
        const text = 'text' in entry && (0,regions/* showFile */.II)(path, entry.text, { around: places.get(path), budget });
        return text ? [{ path, text }] : [];
    });
    // The limits are in characters, so each of these takes under a fifth of a request.
    const limit = Math.min(MOST_OUTPUT, contextTokens / 2);
    const task = (0,core_text/* sections */.V0)(prompts.text('repair'), ...showApplied(asker, candidate, places), ...opened.map(file => file.text), base.status === 'failed' ? (0,tags/* verbatim */.Bj)('failed-before-the-diff', {}, (0,changes_failure/* describeValidation */.PK)(base, limit / 2)) : '', (0,tags/* verbatim */.Bj)('failure', { 'before-the-diff': base.status }, (0,changes_failure/* describeValidation */.PK)(validation, limit)), refusals.length > 0 ? (0,tags/* verbatim */.Bj)('refused-repairs', {}, refusals.join('\n\n')) : '');
    return (0,generate/* askForChanges */.uT)(asker, 'repair', { ...brief, shown: new Set([...brief.shown, ...opened.map(file => file.path)]) }, task, source);
}
/** Asks for an edit of `tests` that makes them fail without the change that they came with. */
function askForBetterTests(asker, brief, candidate, tests) {
    const task = (0,core_text/* sections */.V0)(asker.prompts.text('prove'), ...showApplied(asker, candidate, new Map()), (0,tags/* verbatim */.Bj)('pass-either-way', {}, tests.join('\n')));
    return (0,generate/* askForChanges */.uT)(asker, 'repair', brief, task, (0,changes_candidate/* filesAfter */.WT)(candidate));
}
/** The diff of the kept changes, and their files as they now are, around its hunks and these places. */
function showApplied({ contextTokens }, candidate, places) {
    const diffs = (0,patch/* diffFiles */.pm)((0,changes_candidate/* keptEdits */.Ey)(candidate));
    const edited = diffs.flatMap(({ path, after, hunks }) => {
        const around = [...(places.get(path) ?? []), ...hunks.map(hunk => hunk.newStart)];
        const budget = Math.floor(Math.min(contextTokens / 4, 2 * FILE_TOKENS) / diffs.length);
        return after ? [(0,regions/* showFile */.II)(path, after.text, { around, budget })] : [];
    });
    return [(0,tags/* verbatim */.Bj)('applied', {}, (0,core_text/* shorten */.ml)((0,patch/* formatPatch */.Gu)(diffs), Math.floor(contextTokens / 2))), ...edited];
}

// EXTERNAL MODULE: ./src/propose/regenerate.ts
var regenerate = __webpack_require__(3014);
// EXTERNAL MODULE: ./src/changes/findings/goal.ts
var goal = __webpack_require__(2033);
// EXTERNAL MODULE: ./src/judge/index.ts
var judge = __webpack_require__(4707);
// EXTERNAL MODULE: ./src/propose/validate.ts
var validate = __webpack_require__(2802);
;// CONCATENATED MODULE: ./src/propose/old-failure.ts
// A repair of a failure that the base already had is no part of the goal's change, so it ships as a change of its own.




/**
 * Splits a reviewed repair into what mends the base's failure, as an edit of the round's files, and the `rest`. Gives
 * nothing if no part does. That is the whole repair, or else its files that no change edits, tried on the base.
 */
async function repairOfBase(round, candidate, repair) {
    const { baseValidation: base, validation, kept } = candidate;
    if (base?.status !== 'failed')
        return undefined;
    const edited = new Set((0,changes_candidate/* keptEdits */.Ey)(candidate).map(({ path }) => path));
    const elsewhere = repair.files.filter(({ path }) => !edited.has(path));
    const earlier = kept.filter(({ origin }) => origin === 'old-failure').map(({ files }) => files);
    const isSameFailure = (0,changes_failure/* failureSignature */.vH)(validation) === (0,changes_failure/* failureSignature */.vH)(base);
    async function mendsBase(files) {
        const edits = (0,patch/* combine */.kg)([...earlier, files]) ?? files;
        const alone = await (0,validate/* validateTree */.Pc)(round, round.files.with(edits), await round.trees.build(round.parentTree, edits));
        return alone.status === 'passed' || (alone.status === 'failed' && (0,changes_failure/* failsLess */.fg)(alone, base));
    }
    const isMixed = elsewhere.length > 0 && elsewhere.length < repair.files.length;
    for (const part of isMixed ? [elsewhere, repair.files] : [repair.files]) {
        const files = withoutKept(candidate, part);
        if (!files || !((isSameFailure && !isMixed) || (await mendsBase(files))))
            continue;
        const paths = files.map(({ path }) => path);
        const reason = `Validation already failed before any change (${(0,changes_failure/* howItFailed */.J_)(base)}), and nothing ships until it passes. This repairs that failure.`;
        const verdicts = repair.verdicts.filter(({ path }) => paths.includes(path));
        const old = { ...repair, files, verdicts, origin: 'old-failure', why: `${reason} ${repair.why}`.trim() };
        return { old, rest: repair.files.filter(file => !part.includes(file)) };
    }
    return undefined;
}
/** An edit that was made on top of the kept changes, as it would be without them. Nothing if it touches their lines. */
function withoutKept(candidate, edit) {
    const under = (0,changes_candidate/* keptEdits */.Ey)(candidate).filter(({ path }) => edit.some(file => file.path === path));
    const undone = (0,patch/* combine */.kg)([edit, under.map(({ path, before, after }) => ({ path, before: after, after: before }))]);
    const files = undone && (0,patch/* compose */.Zz)(under, undone);
    return files?.length && !(0,patch/* overlap */.EF)([...candidate.kept.map(change => change.files), files]) ? files : undefined;
}

// EXTERNAL MODULE: ./src/propose/review.ts
var propose_review = __webpack_require__(3880);
// EXTERNAL MODULE: ./src/propose/score.ts
var score = __webpack_require__(1404);
;// CONCATENATED MODULE: ./src/propose/repair.ts













/**
 * Repairs until validation passes, the attempts are spent, or a failure or a tree repeats. If no repair passes, the
 * changes are given back as they were, with the record of what was tried.
 */
async function repair(round, broken) {
    const { settings, notify } = round;
    const tell = (message) => notify({ type: 'step', step: 'repair', message });
    const trees = new Set([round.parentTree, broken.tree]);
    let current = { ...broken, baseValidation: await validateBase(round, broken) };
    let ending;
    let { brief } = round;
    for (let count = 1; count <= settings.maxRepairs && (0,validate/* hasFailed */.WN)(current) && !ending; count++) {
        tell(`Repair ${count} of at most ${settings.maxRepairs}`);
        const answer = await (0,generate/* unlessUnusable */.UF)(round, askForRepair(round, brief, current));
        brief = answer?.brief ?? brief;
        if (answer && answer.reply.kind !== 'changes')
            ending = answer.reply.reason || 'the model found no repair.';
        const written = (0,change_reply/* soleChange */.wv)(answer?.reply);
        if (!answer || !written)
            continue;
        const summary = written.summary || 'Repair the failed validation';
        const applied = current.kept.map(change => change.summary).join('; ');
        const note = `The files already hold "${applied}", after which ${(0,changes_failure/* describeValidation */.PK)(current.validation, 1500)}`;
        const offer = { id: `${broken.kept[0]?.id}-r${count}`, written: { ...written, summary }, note };
        const result = await tryRepair({ ...round, brief }, current, offer, trees);
        const next = result === 'repeats' || 'stage' in result ? result : await validateRepair(round, result, offer);
        if (next === 'repeats') {
            ending = 'the repair leads to a tree that was already tried.';
        }
        else if ('stage' in next) {
            const refusal = { ...next, reason: `This repair was refused. ${next.reason}` };
            current = { ...current, refusedRepairs: [...current.refusedRepairs, refusal] };
        }
        else {
            current = next;
            const failures = current.failedValidations.map(changes_failure/* failureSignature */.vH);
            if ((0,validate/* hasFailed */.WN)(current) && new Set(failures).size < failures.length)
                ending = 'validation failed in the same way again.';
        }
    }
    if (ending)
        tell(`Stopped repairing: ${ending}`);
    if ((0,changes_failure/* isGreen */.gf)(current.validation))
        return current;
    const { failedValidations, baseValidation, refusedRepairs } = current;
    return { ...broken, failedValidations, baseValidation, refusedRepairs };
}
/** Where `regenerate` writes something on the repaired changes that may not ship, it is the repair that is refused. */
async function validateRepair(round, repaired, { id, written }) {
    const validated = await (0,validate/* validate */.tf)(round, repaired);
    return validated.validation ? validated : { ...validated.dropped.at(-1), change: (0,admit/* newChange */.rZ)(id, written) };
}
/** Tells a failure that was there before from one that the changes caused. */
async function validateBase(round, { kept }) {
    round.notify({ type: 'step', step: 'validate', message: 'Validation failed. Trying the code as it was' });
    const validation = await (0,validate/* validateTree */.Pc)(round, round.files, round.parentTree);
    if (validation.status === 'failed' && kept.some(changes_candidate/* isInstall */.OK)) {
        const message = 'That fails too, but perhaps only because what prepare installed is still there';
        round.notify({ type: 'step', step: 'validate', message });
        return { ...validation, status: 'not-validated', commands: [] };
    }
    const message = `Validation already failed before the changes: ${(0,changes_failure/* howItFailed */.J_)(validation)}.`;
    if (validation.status === 'failed')
        round.notify({ type: 'warning', message });
    return validation;
}
/** Admits and judges a repair as any other edit is. Gives the repaired candidate, or why the repair is refused. */
async function tryRepair(round, broken, offer, trees) {
    const edits = (0,changes_candidate/* keptEdits */.Ey)(broken);
    const shown = new Set([...round.brief.shown, ...edits.map(file => file.path)]);
    const { kept, dropped } = await (0,admit/* admit */.w4)(round, (0,changes_candidate/* emptyCandidate */.ny)(broken.files.with(edits)), {
        change: (0,admit/* newChange */.rZ)(offer.id, offer.written),
        edit: offer.written.edit,
        shown,
    });
    if (!kept[0])
        return dropped[0] ?? 'repeats';
    const change = { ...kept[0], repairs: [kept[0].summary] };
    const byCommands = broken.kept.flatMap(({ unread = [] }) => unread).find(({ path }) => (0,changes_candidate/* touchesAny */.SP)(change, [path]));
    if (byCommands)
        return { change, stage: 'policy', reason: `${byCommands.path} is written by prepare.` };
    if (offer.mends) {
        // To rewrite a test that the round itself brought weakens nothing that was there before.
        const known = broken.kept.flatMap(({ findings }) => findings).map(({ detail }) => detail);
        const { findings } = (0,admit/* withFindings */.$c)(round, broken, { ...change, files: (0,patch/* compose */.Zz)(edits, change.files) });
        change.findings = findings.filter(({ detail }) => !known.includes(detail));
    }
    const tree = await round.trees.build(round.parentTree, (0,patch/* compose */.Zz)((0,changes_candidate/* shippedEdits */.Vc)({ ...broken, generated: [] }), change.files));
    if (trees.has(tree))
        return 'repeats';
    trees.add(tree);
    const shortcuts = change.findings.filter(finding => !(0,goal/* goalAllows */.U)(round.goal, finding));
    if (shortcuts.length > 0) {
        const details = shortcuts.map(({ kind, path, detail }) => `${kind} in ${path} (${detail})`).join('; ');
        return { change, stage: 'policy', reason: `It weakens the checks, which the goal does not ask for: ${details}.` };
    }
    const tooLarge = (0,propose_review/* whyTooLarge */.y_)(round, change);
    return tooLarge ? { change, stage: 'size', reason: tooLarge } : judgeRepair(round, broken, change, offer);
}
/** The repair is reviewed alone, and any objection refuses it. It is scored as part of the changes that it mends. */
async function judgeRepair(round, broken, unreviewed, { note, mends }) {
    let change = unreviewed;
    let objection = '';
    let mended = [];
    const judged = await (0,judge/* judge */.S)(round, { state: broken, toReview: (0,propose_review/* forReview */.mO)(round, [change], [note]) }, {
        goal: round.goal,
        // The repair is part of a candidate only once it has passed review.
        filesOf: state => (state === broken ? (0,changes_candidate/* filesAfter */.WT)(broken).with(change.files) : (0,changes_candidate/* filesAfter */.WT)(state)),
        async afterReview(state, [review]) {
            change = { ...change, verdicts: review.verdicts };
            objection = (0,propose_review/* objections */.PP)(review);
            if (objection)
                return { state };
            const folded = mends ? fold(round, state, change, mends) : await place(round, state, change);
            mended = folded.kept.filter(other => !state.kept.includes(other));
            return (0,score/* nextScoring */.HX)(round, folded);
        },
        afterScores: (state, scores) => (0,score/* afterScores */.Eg)(round, state, scores),
    });
    if (objection)
        return { change, stage: 'review', reason: objection };
    if (judged.kept.length > 0 && mended.every(other => judged.kept.includes(other)))
        return judged;
    const refusal = judged.dropped.findLast(other => mended.includes(other.change));
    return { stage: 'score', reason: 'Nothing would be left.', ...refusal, change };
}
/** What mends a failure of the base becomes a change of its own. The rest belongs to the changes that needed it. */
async function place(round, candidate, repair) {
    const apart = await repairOfBase(round, candidate, repair);
    if (!apart)
        return fold(round, candidate, repair);
    const rest = {
        ...repair,
        files: apart.rest,
        verdicts: repair.verdicts.filter(verdict => !apart.old.verdicts.includes(verdict)),
    };
    return (0,changes_candidate/* keep */.aC)(apart.rest.length > 0 ? fold(round, candidate, rest) : candidate, (0,admit/* withFindings */.$c)(round, candidate, apart.old));
}
/** Makes the repair part of the changes whose files it edits, so that neither can ship without the other. */
function fold(round, candidate, repair, mends = []) {
    const paths = repair.files.map(file => file.path);
    const forGoal = candidate.kept.filter(({ origin }) => origin !== 'old-failure');
    const touched = candidate.kept.filter(change => (0,changes_candidate/* touchesAny */.SP)(change, paths));
    const owners = [...new Set([...mends, ...(touched.length === 0 && forGoal.length === 1 ? forGoal : touched)])];
    if (owners.length === 0)
        return (0,changes_candidate/* keep */.aC)(candidate, repair);
    const files = (0,patch/* compose */.Zz)((0,patch/* combine */.kg)(owners.map(change => change.files)) ?? [], repair.files);
    if (files.length > 0) {
        return (0,changes_candidate/* keep */.aC)(candidate, (0,admit/* withFindings */.$c)(round, candidate, (0,changes_candidate/* fuse */.K6)([...owners, { ...repair, summary: '', origin: owners[0].origin }], files)), owners);
    }
    const reason = 'It failed validation, and the repair took it back.';
    return (0,changes_candidate/* dropAll */.PA)(candidate, owners.map(change => ({ change, stage: 'validation', reason })));
}

// EXTERNAL MODULE: ./src/propose/salvage.ts
var salvage = __webpack_require__(4899);
;// CONCATENATED MODULE: ./src/propose/prove.ts














const CHANGES_BEHAVIOUR = /^\W*(?:bug|fix|feat|security)/i;
/** Each proof costs a run of validation. `proof: require` has no such limit. */
const MOST_REPORTED = 5;
const QUOTED_OUTPUT = 1200;
/** Runs the tests that a fix or a feature brings without it, to see them fail. */
async function prove(round, passing) {
    const { proof: mode, maxRepairs } = round.settings;
    if (mode === 'off' || passing.validation?.status !== 'passed' || passing.baseValidation?.status === 'failed')
        return passing;
    try {
        let candidate = await withProofs(round, passing);
        if (mode === 'report')
            return candidate;
        for (const claim of maxRepairs > 0 ? unproven(candidate) : []) {
            if (claim.every(change => candidate.kept.includes(change)))
                candidate = await mendTests(round, candidate, claim);
        }
        return await dropUnproven(round, candidate);
    }
    catch (error) {
        // The patch to save is that of the whole changes, and not of their tests.
        throw error instanceof propose_commands/* NotWritten */.rl ? error.about(passing.tree) : error;
    }
}
function testEditsOf({ files }) {
    return files.filter(({ path }) => (0,tests/* servesTests */.cE)(path));
}
/** The test files that a change adds lines to. */
function testsOf(change) {
    return (0,patch/* diffFiles */.pm)(testEditsOf(change), 0).flatMap(({ path, added }) => (added > 0 && (0,tests/* isTestPath */.MQ)(path) ? path : []));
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
function unproven(candidate) {
    return claimsIn(candidate).filter(([fix]) => candidate.proofs?.get(fix.id)?.status === 'unproven');
}
async function withProofs(round, candidate) {
    const proofs = new Map();
    for (const claim of claimsIn(candidate).slice(0, round.settings.proof === 'require' ? undefined : MOST_REPORTED)) {
        const proof = await tryTests(round, claim);
        if (!proof)
            continue;
        const base = await (0,validate/* validateTree */.Pc)(round, round.files, round.parentTree);
        if (base.status === 'failed') {
            round.notify({
                type: 'step',
                step: 'prove',
                message: 'Validation fails without any change, so the tests prove nothing',
            });
            return candidate.kept.some(changes_candidate/* isInstall */.OK) ? candidate : { ...candidate, baseValidation: base };
        }
        if (base.status === 'passed')
            proofs.set(claim[0].id, proof);
    }
    return { ...candidate, proofs };
}
/** Gives nothing where the tests could not be run as they are. */
async function tryTests(round, claim) {
    const tests = [...new Set(claim.flatMap(testsOf))];
    round.notify({ type: 'step', step: 'prove', message: `Trying ${(0,core_text/* someOf */.yU)(tests)} without "${claim[0].summary}"` });
    const edits = (0,patch/* combine */.kg)(claim.map(testEditsOf));
    if (!edits)
        return undefined;
    const ready = await (0,regenerate/* runRegenerate */.m)(round, round.files.with(edits), await round.trees.build(round.parentTree, edits), '');
    if (!('generated' in ready))
        return undefined;
    const validation = await (0,validate/* validateTree */.Pc)(round, ready.files, ready.tree);
    if (validation.status === 'passed')
        return { status: 'unproven', tests };
    const [failure] = validation.status === 'failed' ? (0,changes_failure/* failedCommands */.EO)(validation) : [];
    return (failure && { status: 'proven', tests, failure: { ...failure, output: (0,changes_failure/* usefulPart */.Ch)(failure.output, QUOTED_OUTPUT) } });
}
/** One repair for tests that pass either way. It is kept only if validation still passes and the tests then prove the change. */
async function mendTests(round, candidate, claim) {
    const { id, summary } = claim[0];
    const tests = claim.flatMap(testsOf);
    round.notify({ type: 'step', step: 'repair', message: `Mending the tests of "${summary}", which pass without it` });
    const answer = await (0,generate/* unlessUnusable */.UF)(round, askForBetterTests(round, round.brief, candidate, tests));
    const written = (0,change_reply/* soleChange */.wv)(answer?.reply);
    if (!answer || !written)
        return candidate;
    const note = `The files already hold "${summary}", whose tests pass without it too. This is to make them fail without it.`;
    const offer = {
        id: `${id}-p1`,
        written: { ...written, summary: written.summary || 'Mend the tests' },
        note,
        mends: claim,
    };
    const result = await tryRepair({ ...round, brief: answer.brief }, candidate, offer, new Set([candidate.tree]));
    if (result === 'repeats')
        return candidate;
    if ('stage' in result)
        return { ...candidate, refusedRepairs: [...candidate.refusedRepairs, result] };
    const validated = await (0,validate/* validate */.tf)(round, result);
    const mended = validated.validation?.status === 'passed' ? await withProofs(round, validated) : undefined;
    return mended?.proofs?.get(id)?.status === 'proven' ? mended : candidate;
}
/** What is left is another tree, so it is scored, validated and proved again. */
async function dropUnproven(round, candidate) {
    const drops = unproven(candidate).flatMap(claim => {
        const reason = `It is unproven: ${(0,core_text/* someOf */.yU)(claim.flatMap(testsOf))} passes with or without the change, and proof is require.`;
        return claim.map((change) => ({ change, stage: 'proof', reason, score: (0,changes_candidate/* scoreOf */.uw)(candidate, change) }));
    });
    if (drops.length === 0)
        return candidate;
    let rest = await (0,validate/* validate */.tf)(round, await (0,score/* score */.fN)(round, (0,changes_candidate/* dropAll */.PA)(candidate, drops)));
    if ((0,validate/* hasFailed */.WN)(rest))
        rest = await (0,salvage/* salvage */.a)(round, rest);
    return rest.validation?.status === 'passed' ? dropUnproven(round, await withProofs(round, rest)) : rest;
}

// EXTERNAL MODULE: ./src/propose/result.ts
var result = __webpack_require__(917);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/write/reconcile.ts
var reconcile = __webpack_require__(7851);
;// CONCATENATED MODULE: ./src/propose/rounds.ts






const ENDINGS = {
    rejected: 'was rejected',
    'validation-failed': 'failed validation',
};
/** Runs rounds until one ships nothing or the limit is reached, and writes the result to the checkout. */
async function inRounds(tools, { goal, images, refusals, onRound, ...request }, proposeOnce) {
    const { settings, notify, signal } = tools;
    let history = { rounds: [], dropped: [], refusals, pullDiff: request.pullDiff };
    let { files } = request;
    let tree = await tools.trees.base();
    let baseValidation;
    let backlog;
    let ending = settings.rounds > 1 ? 'stopped at the limit of rounds' : '';
    for (let round = 1; round <= settings.rounds; round++) {
        const choice = await onRound?.({ round, passed: structuredClone(history.rounds) });
        if (settings.rounds > 1)
            notify({ type: 'step', step: 'round', message: `Round ${round} of at most ${settings.rounds}` });
        const model = chosenModel(tools, choice);
        const start = {
            goal,
            images,
            files,
            history,
            parentTree: tree,
            scored: new Map(),
            regenerated: new Map(),
            validated: new Map(),
        };
        let result;
        try {
            result = await proposeOnce({ ...tools, model, reconcile: (0,reconcile/* reconciler */.z)({ ...tools, model }) }, start);
        }
        catch (error) {
            // A spent budget or an outage ends the loop, and does not cost the rounds that passed.
            if (round === 1 || !(error instanceof errors/* Fault */.vC) || signal.aborted)
                throw error;
            notify({ type: 'warning', message: `Round ${round} stopped, and the earlier ones are kept: ${error.message}` });
            ending = `round ${round} was cut short`;
            break;
        }
        const [passed] = result.rounds;
        warnOfUnshipped(tools, passed?.validation ?? result.failedValidation);
        if (!passed && round === 1)
            return result;
        history = {
            ...history,
            rounds: [...history.rounds, ...result.rounds],
            dropped: [...history.dropped, ...result.dropped],
        };
        if (!passed) {
            const message = `Round ${round} changed nothing: ${result.reason}`;
            notify(result.status === 'validation-failed' ? { type: 'warning', message } : { type: 'step', step: 'round', message });
            ending = `round ${round} ${ENDINGS[result.status] ?? 'found nothing more to do'}`;
            break;
        }
        if (round === 1)
            baseValidation = result.baseValidation;
        backlog = result.backlog;
        files = result.files ?? files;
        tree = passed.tree;
    }
    signal.throwIfAborted();
    if (!settings.dryRun)
        await (0,propose_commands/* writeToCheckout */.Hh)(tools, files, tree);
    const reason = describe(history, backlog, ending, settings.dryRun);
    return { status: 'changed', reason, rounds: history.rounds, dropped: history.dropped, baseValidation, backlog };
}
function warnOfUnshipped({ notify }, validation) {
    if (!validation?.unshipped)
        return;
    const message = `Validation saw files that do not ship as they were, so its result may not hold without them: ${(0,core_text/* someOf */.yU)(validation.unshipped, 10)}. Commit them, or have git ignore them.`;
    notify({ type: 'warning', message });
}
function chosenModel({ model, notify }, choice) {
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
        rounds.at(-1)?.validation.status === 'passed' ? 'validation passed' : 'not validated',
        (0,report/* proofOf */.oX)({ rounds, dropped }),
    ];
    const asides = [
        dropped.length > 0 && `${dropped.length} dropped`,
        backlog && `${backlog.left} of ${backlog.found} findings left`,
        ending,
        dryRun && 'a dry run, so only the patch is saved',
    ];
    return `${[facts.filter(Boolean).join(', '), ...asides].filter(Boolean).join('; ')}.`;
}

// EXTERNAL MODULE: ./src/propose/write.ts + 1 modules
var write = __webpack_require__(9929);
;// CONCATENATED MODULE: ./src/propose/index.ts










/**
 * Pursues a goal for up to `rounds` rounds, each on the result of the last. Unless it is a dry run, what ships is left
 * in the checkout, for the caller to keep or restore.
 */
function propose(tools, request) {
    return inRounds(tools, request, proposeOnce);
}
/** prepare → write ⇄ look up → judge ⇄ rework → regenerate → validate ⇄ repair → prove */
async function proposeOnce(tools, start) {
    const prepared = await prepare(tools, start);
    let candidate = prepared?.candidate ?? (0,changes_candidate/* emptyCandidate */.ny)(start.files);
    if (prepared && !prepared.told)
        return (0,result/* resultWithout */.CE)(candidate, 'prepare printed nothing and changed nothing.');
    const { brief, reply } = await (0,write/* write */.M9)(tools, { ...start, prepared });
    if (reply.kind === 'give-up')
        return (0,result/* givenUp */.bW)(candidate, reply.reason);
    if (reply.kind === 'no-change' && candidate.kept.length === 0)
        return (0,result/* nothingToDo */.KN)(candidate, reply.reason, prepared);
    const round = { ...tools, ...start, prepared, brief };
    if (reply.kind === 'changes')
        candidate = await (0,write/* admitReply */.OB)(round, reply, candidate);
    candidate = await (0,propose_review/* judgeChanges */.vN)(round, candidate);
    candidate = await (0,validate/* validate */.tf)(round, candidate);
    if ((0,validate/* hasFailed */.WN)(candidate))
        candidate = await repair(round, candidate);
    if ((0,validate/* hasFailed */.WN)(candidate))
        candidate = await (0,salvage/* salvage */.a)(round, candidate);
    candidate = await prove(round, candidate);
    return (0,result/* resultOf */.Bg)(round, candidate);
}

// EXTERNAL MODULE: ./src/repo/checkout.ts + 4 modules
var repo_checkout = __webpack_require__(8088);
// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/trees.ts
var repo_trees = __webpack_require__(2749);
// EXTERNAL MODULE: ./src/run/asker.ts
var run_asker = __webpack_require__(1159);
// EXTERNAL MODULE: ./src/run/session.ts
var run_session = __webpack_require__(5793);
// EXTERNAL MODULE: ./src/run/shell.ts + 10 modules
var run_shell = __webpack_require__(8366);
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
    const shell = await (0,run_shell/* openShell */.n)(session, repository);
    const images = await (0,run_asker/* readImages */.H)(session);
    const asker = await (0,run_asker/* openAsker */.JC)(session, revision?.place ?? repository);
    const trees = new repo_trees/* Trees */.Y(repository, from);
    const publishing = from === 'head' ? await Promise.all(/* import() */[__webpack_require__.e(974), __webpack_require__.e(964)]).then(__webpack_require__.bind(__webpack_require__, 6964)) : undefined;
    const publisher = publishing &&
        (revision?.publisher ?? (await publishing.openPublisher(session, repository, { required: publishes, issue })));
    return (0,report/* goOnFrom */.US)({ branch: publisher?.branch ?? null }, async () => {
        const decision = (await publisher?.preflight()) ?? { refusals: [] };
        if ('skipped' in decision) {
            const outcome = { status: 'skipped', reason: decision.skipped.reason, rounds: [], dropped: [] };
            return { ...decision.skipped, proposalPath: (await publisher?.propose(outcome, trees, null))?.path };
        }
        const files = await (0,repo_files/* openFiles */.K)(repository, { from, settings, rulesFrom: revision?.base });
        const commands = { settings, notify, checkout, shell };
        const tools = {
            ...{ ...asker, ...commands, trees, signal },
            manifests: await (0,findings/* readManifests */.PX)(files, files.prefix),
            format: (base, edits) => (0,propose_commands/* format */.GP)(commands, base, edits),
        };
        const outcome = await propose(tools, {
            goal,
            images,
            files,
            refusals: decision.refusals,
            pullDiff: revision?.diff,
            onRound,
        }).catch(async (error) => {
            throw error instanceof propose_commands/* NotWritten */.rl
                ? new report/* Interrupted */.j$(error, { patchPath: await (0,run_session/* savePatch */.aZ)(session, trees, error.tree) })
                : error;
        });
        return deliver(session, redactOutcome(outcome, session), trees, publisher, publishes);
    });
}
/** Saves the patch and the proposal first, so that a failure to publish loses nothing. */
async function deliver(session, outcome, trees, publisher, publishes) {
    const parts = (0,report/* outcomeParts */.x9)(outcome);
    // An altered file may have been a person's edit, in which case the changes are still wanted.
    const tree = parts.tree ?? (outcome.failedValidation?.status === 'altered' ? outcome.failedValidation.tree : null);
    const saved = await (0,report/* goOnFrom */.US)(parts, async () => ({ patchPath: tree && (await (0,run_session/* savePatch */.aZ)(session, trees, tree)) }));
    if (!publisher)
        return saved;
    return (0,report/* goOnFrom */.US)(saved, async () => {
        const { proposal, path } = await publisher.propose(outcome, trees, session.calls()?.model.usage() ?? null);
        return (0,report/* goOnFrom */.US)({ proposalPath: path }, async () => (publishes ? publisher.publish(proposal) : {}));
    });
}
function redactOutcome(outcome, { redact }) {
    const redacted = (change) => {
        const { paths, unread, edits } = change;
        return { ...(0,core_text/* mapStrings */.to)(change, redact), paths, edits, ...(unread && { unread }) };
    };
    const rounds = outcome.rounds.map(round => ({
        ...round,
        changes: round.changes.map(redacted),
        ...(round.generated && { generated: round.generated.map(redacted) }),
    }));
    return { ...outcome, reason: redact(outcome.reason), rounds, dropped: (0,core_text/* mapStrings */.to)(outcome.dropped, redact) };
}


/***/ }),

/***/ 8480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _propose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3535);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5793);



/** Chooses the flow that the inputs and the event ask for. What only some flows need is loaded by those. */
function run({ publish, onRound, ...options }) {
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .withSession */ .fQ)(options, async (session) => {
        const { goal } = session;
        const { mode, trigger, issue } = session.settings;
        if (mode === 'gate')
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('mode is gate, which is not a kind of run. Use gate instead.');
        const publishes = mode === 'publish' || (mode !== 'propose' && (publish ?? mode === 'run'));
        if (trigger !== undefined || issue !== undefined) {
            const { runRequest } = await Promise.all(/* import() */[__webpack_require__.e(974), __webpack_require__.e(964), __webpack_require__.e(247), __webpack_require__.e(394), __webpack_require__.e(82)]).then(__webpack_require__.bind(__webpack_require__, 2082));
            const parts = await runRequest(session, { publishes, onRound });
            if (parts)
                return parts;
        }
        if (mode === 'publish')
            return (await Promise.all(/* import() */[__webpack_require__.e(974), __webpack_require__.e(964)]).then(__webpack_require__.bind(__webpack_require__, 6964))).publishProposal(session, await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryFor */ .cL)(session));
        if (!goal)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('There is no goal. Give goal or goal-file, to say what to change.');
        return (0,_propose_js__WEBPACK_IMPORTED_MODULE_1__/* .proposeIn */ .i)(session, await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryFor */ .cL)(session), { goal, publishes, onRound });
    });
}


/***/ })

};
