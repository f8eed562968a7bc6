export const id = 265;
export const ids = [265];
export const modules = {

/***/ 3802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ chooseContext)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/context/command-output.ts
var command_output = __webpack_require__(3406);
// EXTERNAL MODULE: ./src/context/fit.ts
var fit = __webpack_require__(52);
// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
// EXTERNAL MODULE: ./src/context/rank.ts + 4 modules
var rank = __webpack_require__(32);
// EXTERNAL MODULE: ./src/context/regions.ts
var regions = __webpack_require__(7930);
// EXTERNAL MODULE: ./src/context/words.ts
var words = __webpack_require__(5082);
;// CONCATENATED MODULE: ./src/context/outline.ts





const MOST_TOKENS = 8000;
const FILES_WITH_NAMES = 40;
const NAMES_IN_A_FILE = 12;
/** The best files, one a line: path, size, and for the first of them the names they define. */
async function outline({ files, terms }, { source, budget }) {
    const entries = await source.read(files.slice(0, FILES_WITH_NAMES).map(file => file.path));
    const keys = new Set(terms.map(term => term.key));
    const limit = Math.min(budget, MOST_TOKENS);
    let room = limit - (0,core_text/* estimateTokens */.bP)(`(and ${files.length} more)`);
    if (room < 0)
        return '';
    const lines = [];
    for (const file of files) {
        const entry = entries.get(file.path);
        if (entry && 'refused' in entry)
            continue;
        const names = entry && room > limit / 2 ? definedNames(entry.text, keys) : [];
        const access = source.policy.whyNotEditable(file.path) ? ', read-only' : '';
        const line = `${(0,regions/* listed */.KE)(file.path)} (${(0,rank/* tokensOf */.k)(file)} tokens${access})${names.length ? `: ${names.join(', ')}` : ''}`;
        room -= (0,regions/* costOf */.ho)(line);
        if (room < 0)
            return [...lines, `(and ${files.length - lines.length} more)`].join('\n');
        lines.push(line);
    }
    return lines.join('\n');
}
/** Those that share words with the goal come first. */
function definedNames(text, keys) {
    const names = new Set(text.split('\n').flatMap(line => (0,definitions/* declaredIn */.eI)(line) ?? []));
    return [...names]
        .filter(name => name.length <= 60)
        .map(name => ({ name, shared: (0,words/* wordsOf */.Z9)(name).filter(word => keys.has((0,words/* stem */.WS)(word))).length }))
        .sort((a, b) => b.shared - a.shared)
        .slice(0, NAMES_IN_A_FILE)
        .map(({ name }) => name);
}

// EXTERNAL MODULE: ./src/context/requests.ts
var requests = __webpack_require__(2201);
;// CONCATENATED MODULE: ./src/context/choose.ts







/** A file with CRLF is larger on disk than in a request, so files that exceed the budget by this factor are still tried. */
const BENEFIT_OF_DOUBT = 1.5;
const MOST_EXTRAS = 300;
/** Up to this many top files are added to the model's choice, if they reach this share of the best score. */
const BACKUP = { files: 3, share: 0.6 };
/** The weight of the file that the model names first, against 1 for the others. */
const FIRST_CHOICE = 3;
const SURELY_MEANT = 0.5;
/**
 * A small start, in tokens. Files that take up to `whole` cost less to send than to choose from. `files` is for those
 * that are chosen, but never more than `share` of the budget, which leaves room for look-ups in a small window.
 * `findings` takes its place for the files that a command names.
 */
const SMALL = { whole: 12_000, outline: 2500, files: 7000, findings: 20_000, share: 0.6 };
/** The whole repository if it is small. Otherwise the named files, the model's choice or the best-ranked ones. */
async function chooseContext(choosing) {
    const { goal, source, budget, named, startSmall } = choosing;
    const atMost = (tokens) => startSmall ? { ...choosing, budget: Math.min(budget, tokens) } : choosing;
    // A goal that names a lock file gets it shown, but a package manager names one in passing.
    const output = (choosing.output ?? []).filter(({ text }) => !text.split(/[^\w./-]+/).some(policy/* isLockFile */.ue));
    const ranking = await (0,rank/* rankFiles */.E)((0,core_text/* sections */.V0)(goal, (0,command_output/* printPassages */.bx)(output)), source, named);
    const { files } = ranking;
    const everything = await fitWhole(files, { ranking, wanted: [], extra: pathsOf(files) }, atMost(SMALL.whole));
    if (everything)
        return everything;
    const fitting = atMost(Math.min(SMALL.files, Math.floor(budget * SMALL.share)));
    const inScope = files.filter(file => file.inScope);
    const best = likelyToFit(files, fitting.budget);
    const backup = files.slice(0, BACKUP.files).filter(file => file.score >= (files[0]?.score ?? 0) * BACKUP.share);
    const found = [
        ...(0,core_text/* groupBy */.$z)(output.filter(({ path }) => path), ({ path }) => path),
    ].map(([path, findings]) => ({ path, ranges: findings.flatMap(({ ranges }) => ranges), weight: 1 }));
    if (found.length > 0) {
        const plan = {
            ranking,
            wanted: merge(found, want(inScope.slice(0, 1))),
            extra: startSmall ? pathsOf([...backup, ...inScope.slice(0, BACKUP.files)]) : best,
        };
        return (0,fit/* fitContext */.d)(plan, atMost(Math.min(SMALL.findings, Math.floor(budget * SMALL.share))));
    }
    const scopePlan = { ranking, wanted: want(inScope), extra: startSmall ? pathsOf(backup) : best };
    const scoped = inScope.length > 0 && (await fitWhole(inScope, scopePlan, atMost(SMALL.whole)));
    if (scoped)
        return scoped;
    // Among so few files, a choice is not worth a call.
    const isFew = startSmall && files.length <= BACKUP.files;
    const selected = isFew ? want(files) : await selectFrom(ranking, atMost(SMALL.outline));
    const pointedAt = files.filter(({ mention }) => mention?.byName && mention.strength >= SURELY_MEANT);
    // At least one file that may be edited is always shown.
    const wanted = merge(selected, want([...pointedAt, ...inScope.slice(0, 1)]));
    return (0,fit/* fitContext */.d)({ ranking, wanted, extra: selected.length > 0 ? pathsOf(backup) : best }, fitting);
}
/** The context of this plan, if it has all the needed files whole. */
async function fitWhole(needed, plan, fitting) {
    if (needed.reduce((sum, file) => sum + (0,rank/* tokensOf */.k)(file), 0) > fitting.budget * BENEFIT_OF_DOUBT)
        return undefined;
    const context = await (0,fit/* fitContext */.d)(plan, fitting);
    const missing = needed.filter(({ path }) => !context.shown.has(path) || context.partial.has(path));
    const entries = await fitting.source.read(pathsOf(missing));
    return [...entries.values()].every(entry => 'refused' in entry) ? context : undefined;
}
async function selectFrom(ranking, choosing) {
    const { select, source } = choosing;
    if (!select)
        return [];
    const { wanted } = await (0,requests/* resolveRequests */.j)(await select(await outline(ranking, choosing)), source);
    const entries = await source.read(pathsOf(wanted));
    return wanted
        .filter(({ path }) => 'text' in (entries.get(path) ?? {}) && !ranking.whyLeftOut(path))
        .map((file, position) => (position === 0 ? { ...file, weight: FIRST_CHOICE } : file));
}
/** Enough of the best files to fill the budget even when the large ones are passed over. */
function likelyToFit(files, budget) {
    let room = budget * 2;
    const best = files.slice(0, MOST_EXTRAS).filter(file => (room -= Math.min((0,rank/* tokensOf */.k)(file), budget / 10)) >= 0);
    return pathsOf(best);
}
function pathsOf(files) {
    return files.map(file => file.path);
}
function want(files) {
    return files.map(({ path }) => ({ path, ranges: [], weight: 1 }));
}
function merge(first, then) {
    const merged = new Map(first.map(file => [file.path, file]));
    for (const file of then) {
        const known = merged.get(file.path);
        merged.set(file.path, known ? { ...known, ranges: [...known.ranges, ...file.ranges] } : file);
    }
    return [...merged.values()];
}


/***/ }),

/***/ 3406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ff: () => (/* binding */ passagesIn),
/* harmony export */   Yj: () => (/* binding */ firstPart),
/* harmony export */   bx: () => (/* binding */ printPassages)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _path_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3581);
// Reads what a linter, a compiler or a coverage tool printed as findings, each about one file.



/** `  12:5  warning`, under a line that holds only a path. */
const UNDER_HEADING = /^\s*(?:line |L)?(\d+):\d*\s/i;
/** Quoted source, as in `12 | code`. A path in it is no finding. */
const QUOTED = /^\s*>?\s*\d*\s*[|│]/;
/** Rust's style: the message comes on the line before its place. */
const ARROW = /^\s*(?:-->|┌─|╭─\[)\s*/;
const LEADING_PLACE = /^((?:[a-z]:)?[^:"]+?)(?::(\d+)|\((\d+)[,)])/i;
const ANY_PLACE = /([\p{L}\p{N}_@./\\-]+)(?:(?:[:(]|", line |: line )(\d+))?/gu;
/** The uncovered lines at the end of a coverage table's row. */
const UNCOVERED = /[%|]\s+(?:\.\.\.)?(\d[\d,\s>-]*(?:exit[\d,\s>-]*)*)$/;
const COVERED = /\s100(?:\.0+)?%$|(?:\|\s+100\s+){4}\|$/;
/** Only this much of a line is searched for a path. */
const SEARCHED = 400;
/** Splits the output up. Whatever it says of a file that may not be seen is left out. `root` is the checkout's. */
async function passagesIn(output, files, root) {
    const placeIn = await placeFinder(files, root);
    const passages = [];
    let heading;
    let isOpen = false;
    for (const text of output.split('\n')) {
        const line = text.slice(0, SEARCHED).trimEnd();
        const under = heading && UNDER_HEADING.exec(line);
        const place = under || QUOTED.test(line) ? undefined : placeIn(line.replace(ARROW, '').trim());
        const last = passages.at(-1);
        if (under) {
            // A heading is a finding of its own only until something stands under it.
            if (last?.text === heading.heading)
                passages.pop();
            passages.push({ ...heading, text, ranges: [[Number(under[1]), Number(under[1])]] });
        }
        else if (place) {
            const message = ARROW.test(line) && isOpen && last ? takeLastLine(passages) : '';
            heading = place.alone ? { ...place, heading: text } : undefined;
            passages.push({ ...place, path: COVERED.test(line) ? undefined : place.path, text: message + text });
        }
        else if (last?.hidden && (!line || quotesSource(line, last))) {
            last.text += `\n${text}`;
        }
        else if (line && isOpen && last && (last.path || last.hidden) && !/^[-=\s|]{20,}$/.test(line)) {
            last.text += `\n${text}`;
        }
        else {
            passages.push({ text, ranges: [] });
        }
        // An error follows the last frame of its traceback, and is no part of that frame's file.
        isOpen = line !== '' && !passages.at(-1).inPassing;
    }
    return passages.filter(({ hidden }) => !hidden);
}
/** Source stands indented below its place, or after its line's number. */
function quotesSource(line, { ranges }) {
    return /^\s/.test(line) || QUOTED.test(line) || line.startsWith(`${ranges[0]?.[0]} `);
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
async function placeFinder(files, root) {
    const paths = await files.paths();
    const [known, index] = [new Set(paths), (0,_path_index_js__WEBPACK_IMPORTED_MODULE_1__/* .indexPaths */ .N)(paths)];
    const top = `${root.replaceAll('\\', '/')}/`;
    function fromRoot(written) {
        const path = written.replaceAll('\\', '/');
        return path.startsWith(top) ? path.slice(top.length) : path.startsWith('/') ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(files.prefix, path);
    }
    /** A path may also lack its folders, or have a module's name before it. */
    function resolve(written) {
        if (known.has(fromRoot(written)))
            return fromRoot(written);
        if (written.startsWith('/') || files.policy.whyExcluded(fromRoot(written).replace(/^(\.\.\/)+/, '') || '_'))
            return undefined;
        const { paths, parts } = index.closest(written);
        const isWhole = [written, paths[0]].some(path => path?.split(/[\\/]/).length === parts);
        return paths.length === 1 && isWhole ? paths[0] : undefined;
    }
    function isHidden(written) {
        const path = fromRoot(written);
        return /^[^\s/]\S*$/.test(path) && /[./]/.test(path) && !path.startsWith('..') && !!files.policy.whyHidden(path);
    }
    const at = (line) => (line ? [[Number(line), Number(line)]] : []);
    return line => {
        if (!line)
            return undefined;
        const [, leading = line, number = '', inBrackets] = LEADING_PLACE.exec(line) ?? [];
        const alone = leading === line;
        if (known.has(fromRoot(leading)))
            return { path: fromRoot(leading), ranges: at(number || inBrackets), alone };
        const first = line.split(/[\s:]/, 1)[0];
        if (isHidden(leading) || isHidden(first))
            return { hidden: true, ranges: at(number || inBrackets), alone };
        for (const [, written = '', lineNumber] of line.matchAll(ANY_PLACE)) {
            const path = /\w\.\w/.test(written) ? resolve(written.replace(/\.$/, '')) : undefined;
            if (path)
                return { path, ranges: lineNumber ? at(lineNumber) : uncovered(line), alone: written === line };
            if (lineNumber && isHidden(written))
                return { hidden: true, inPassing: true, ranges: at(lineNumber) };
        }
        return undefined;
    };
}
function uncovered(line) {
    const ranges = [...(UNCOVERED.exec(line)?.[1] ?? '').matchAll(/(\d+)(?:-(\d+))?/g)];
    return ranges.map(([, first, last = first]) => [Number(first), Number(last)]);
}
/**
 * As much as one pull request should take up: the findings of the first files, those that may be edited before any
 * others, and the start and end of the remaining output. It keeps the output's order.
 */
function firstPart(passages, { policy }, most) {
    const byPath = [
        ...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(passages.filter(({ path }) => path), ({ path }) => path),
    ];
    const isReadOnly = (path) => Number(!!policy.whyNotEditable(path));
    const findings = byPath
        .sort(([a], [b]) => isReadOnly(a) - isReadOnly(b))
        .slice(0, most.files)
        .flatMap(([, ofFile]) => ofFile)
        .slice(0, most.findings);
    const taken = new Map();
    let room = most.characters;
    const take = (some, share) => {
        const floor = room * (1 - share);
        for (const passage of some.filter(each => !taken.has(each))) {
            const text = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(passage.text, Math.floor(most.characters / 4));
            if (room - text.length - 1 < floor)
                return;
            room -= text.length + 1;
            taken.set(passage, { ...passage, text });
        }
    };
    const rest = passages.filter(({ path }) => !path);
    take(findings, 0.8);
    take(rest.toReversed(), 0.5);
    take(rest, 1);
    return passages.flatMap(passage => taken.get(passage) ?? []);
}
function printPassages(passages) {
    const lines = passages.map(({ text, heading }, at) => heading && heading !== passages[at - 1]?.heading ? `${heading}\n${text}` : text);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}


/***/ }),

/***/ 52:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ fitContext)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _regions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7930);


/** Shares of the budget. */
const FOR_OTHER_PATHS = 0.06;
const LARGEST_EXTRA = 0.4;
const LARGEST_PART = 0.7;
const EXTRA_REGIONS = 0.15;
const EXTRAS_IN_PART = 6;
const SMALLEST_PART = 300;
async function fitContext(plan, fitting) {
    const { files, unavailable } = await load(plan, fitting);
    const listing = (shown) => plan.ranking.files.map(file => file.path).filter(path => !shown.has(path) && !unavailable.has(path));
    const total = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateTokens */ .bP)([...files.values()].map(file => file.whole).join('\n'));
    const blocks = total <= fitting.budget
        ? new Map([...files.values()].map(file => [file.path, file.whole]))
        : share(plan, files, Math.floor(fitting.budget * (1 - FOR_OTHER_PATHS)));
    const shown = [...files.values()].filter(file => blocks.has(file.path)).sort((a, b) => (a.path < b.path ? -1 : 1));
    const parts = shown.map(file => blocks.get(file.path) ?? '');
    const room = fitting.budget - (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(parts.join('\n'));
    const others = (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .renderOtherPaths */ .bo)(listing(blocks), Math.min(room, Math.max(200, fitting.budget * FOR_OTHER_PATHS)));
    return {
        text: [...parts, ...(others ? [others] : [])].join('\n'),
        shown: new Set(shown.map(file => file.path)),
        partial: new Map([...blocks].flatMap(([path, block]) => (block === files.get(path)?.whole ? [] : [[path, (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(block)]]))),
        plan,
    };
}
async function load(plan, { source }) {
    const paths = [...new Set([...plan.wanted.map(file => file.path), ...plan.extra])];
    const entries = await source.read(paths);
    const mentioned = new Map(plan.ranking.files.filter(file => file.mention).map(file => [file.path, file.mention?.lines]));
    const files = new Map();
    const unavailable = new Set();
    for (const path of paths) {
        const entry = entries.get(path);
        if (!entry || 'refused' in entry || plan.ranking.whyLeftOut(path)) {
            unavailable.add(path);
            continue;
        }
        const label = { path, readOnly: source.policy.whyNotEditable(path) !== undefined };
        const text = (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .tidy */ .DZ)(entry.text);
        const whole = (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .renderFile */ .VB)(label, text);
        const lines = (mentioned.get(path) ?? []).map((line) => [line, line]);
        const within = (budget, ranges = []) => (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .showWithin */ .L6)(label, text, { ranges: [...ranges, ...lines], search: plan.ranking }, budget);
        const costOfLines = (ranges) => (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(text
            .split('\n')
            .filter((_, line) => ranges.some(([first, last]) => line + 1 >= first && line < last))
            .join('\n'));
        files.set(path, { path, whole, cost: (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(whole), costOf: costOfLines, within });
    }
    return { files, unavailable };
}
function share(plan, files, budget) {
    const blocks = new Map();
    let room = budget;
    const take = (path, block) => {
        if (block === undefined)
            return;
        blocks.set(path, block);
        room -= (0,_regions_js__WEBPACK_IMPORTED_MODULE_0__/* .costOf */ .ho)(block);
    };
    // When there are too many, the last are left out, so that each of the others keeps a useful size.
    let least = 0;
    const wanted = plan.wanted
        .flatMap(want => (files.has(want.path) ? [{ ...want, file: files.get(want.path) }] : []))
        .filter(({ file }, index) => (least += Math.min(file.cost, Math.max(SMALLEST_PART, budget / 12))) <= budget || !index)
        // Small files first: what they leave of their share goes to the large ones.
        .sort((a, b) => a.file.cost / a.weight - b.file.cost / b.weight);
    let weights = wanted.reduce((sum, want) => sum + want.weight, 0);
    for (const { path, file, ranges, weight } of wanted) {
        const fair = Math.floor((room * weight) / weights);
        // Regions stop short of the whole budget, since their far edges are worth less than the next file.
        const enough = Math.max(SMALLEST_PART, ranges.length > 0 ? file.costOf(ranges) + budget * EXTRA_REGIONS : budget * LARGEST_PART);
        take(path, file.cost <= fair ? file.whole : file.within(Math.min(fair, enough), ranges));
        weights -= weight;
    }
    for (const [position, path] of plan.extra.entries()) {
        const file = files.get(path);
        if (!file || blocks.has(path))
            continue;
        const first = blocks.size === 0;
        if (file.cost <= (first ? room : Math.min(room, budget * LARGEST_EXTRA)))
            take(path, file.whole);
        else if (first)
            take(path, file.within(Math.max(room / 2, Math.min(room, SMALLEST_PART))));
        else if (position < EXTRAS_IN_PART && room >= SMALLEST_PART)
            take(path, file.within(Math.min(room, Math.max(SMALLEST_PART, budget * EXTRA_REGIONS))));
    }
    return blocks;
}


/***/ }),

/***/ 32:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ rankFiles),
  k: () => (/* binding */ tokensOf)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/files.ts
var policy_files = __webpack_require__(6989);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/policy/credentials.ts
var credentials = __webpack_require__(3708);
// EXTERNAL MODULE: ./src/context/kinds.ts
var kinds = __webpack_require__(4984);
// EXTERNAL MODULE: ./src/context/skim.ts
var skim = __webpack_require__(9359);
// EXTERNAL MODULE: ./src/context/terms.ts
var context_terms = __webpack_require__(9788);
;// CONCATENATED MODULE: ./src/context/evidence.ts






const SATURATION = 1.5;
const LENGTH_PENALTY = 0.75;
const IN_FOLDER = 0.6;
const [SLASH, DOT] = Buffer.from('/.');
function gatherEvidence(files, terms) {
    const holders = new Int32Array(terms.length * COUNTS);
    let bytes = 0;
    let matching = 0;
    for (const { counts, size } of files) {
        for (let slot = 0; slot < counts.length; slot += COUNTS)
            for (let field = 1; field < COUNTS && counts[slot + field] !== 0; field++)
                holders[counts[slot] * COUNTS + field]++;
        if (counts.length > 0)
            [bytes, matching] = [bytes + Math.min(size, 200_000), matching + 1];
    }
    const worth = terms.map((term, index) => {
        const [anywhere = 0, inNames = 0, defining = 0] = holders.subarray(index * COUNTS + 1);
        const rare = (0,context_terms/* rarity */.oG)(anywhere, files.length);
        return {
            kind: term.kind,
            match: term.weight * rare * (term.kind === 'pair' ? 0.6 : 1),
            name: (term.weight * (rare + (0,context_terms/* rarity */.oG)(inNames, files.length))) / 2,
            definition: (term.weight * rare * (term.named ? 1 : 0.35)) / Math.sqrt(defining || 1),
        };
    });
    const scores = () => new Float64Array(files.length);
    const evidence = { words: scores(), phrases: scores(), quotes: scores(), names: scores(), definitions: scores() };
    files.forEach(({ counts, size }, file) => {
        const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * size * matching) / (bytes || 1));
        for (let slot = 0; slot < counts.length; slot += COUNTS) {
            const { kind, match, name, definition } = worth[counts[slot]];
            const matches = counts[slot + 1];
            const inNames = counts[slot + 2];
            if (kind === 'word')
                evidence.words[file] += (match * matches) / (matches + damping);
            else if (kind === 'quote')
                evidence.quotes[file] += match;
            else
                evidence.phrases[file] += (match * matches) / (matches + Math.sqrt(damping));
            evidence.names[file] += (name * inNames) / (inNames + Math.sqrt(damping));
            if (counts[slot + 3] !== 0)
                evidence.definitions[file] += definition;
        }
    });
    return evidence;
}
/** The goal's words in each path. They count most when they make up the file's whole name. */
function pathScores(paths, terms, scan) {
    // A package's own file goes by the name of its folder.
    const bytes = Buffer.from(`${paths.join('\0')}\0`.replace(/\/(?:__init__|index|mod)\.\w+\0/g, '\0'));
    const matches = terms.map(() => new Map());
    let [file, name, extension, end] = [-1, 0, 0, -1];
    scan(bytes, (term, _, offset) => {
        while (offset > end) {
            file++;
            for (name = extension = ++end; bytes[end] !== 0; end++) {
                if (bytes[end] === SLASH)
                    name = extension = end + 1;
                else if (extension === end && (bytes[end] !== DOT || end === name))
                    extension++;
            }
        }
        if (offset >= extension)
            return;
        const share = Math.min(1, (terms[term].key.length + 2) / (extension - name));
        const weight = offset < name ? IN_FOLDER : 0.4 + 0.6 * share;
        const weights = matches[term];
        weights.set(file, Math.max(weight, weights.get(file) ?? 0));
    });
    const scores = new Float64Array(paths.length);
    matches.forEach((weights, term) => {
        const worth = terms[term].weight * (0,context_terms/* rarity */.oG)(weights.size, paths.length);
        weights.forEach((weight, position) => (scores[position] += worth * weight));
    });
    return scores;
}
const COUNTS = 4;
/** As far as git looks for a zero byte. */
const BINARY_TEST_BYTES = 8000;
/** Pausing after this many files lets a signal through. */
const PAUSE_EVERY = 2000;
/** Finds the text files, and looks through all of them for the goal's rare words. */
async function skimFiles(source, terms) {
    const paths = await source.paths();
    const skimmer = (0,skim/* createSkimmer */.z)(terms.map(term => term.spelling));
    const holders = terms.map(() => []);
    const common = Math.max(100, paths.length / 100);
    const files = [];
    let file;
    const found = (term) => {
        const holding = holders[term];
        if (holding[holding.length - 1] !== file && holding.push(file) > common)
            skimmer.retire(term);
    };
    for (let index = 0; index < paths.length; index++) {
        if (index % PAUSE_EVERY === PAUSE_EVERY - 1)
            await (0,promises_.setImmediate)();
        const path = paths[index];
        const start = source.peek(path);
        if (!start || start.bytes.lastIndexOf(0, BINARY_TEST_BYTES) >= 0)
            continue;
        files.push((file = { path, size: start.size, rare: 0 }));
        skimmer.skim(start.bytes, found);
    }
    holders.forEach((holding, term) => {
        const worth = (terms[term].weight * (0,context_terms/* rarity */.oG)(holding.length, files.length)) / holding.length ** 0.25;
        if (holding.length <= common)
            for (const holder of holding)
                holder.rare += worth;
    });
    return files;
}
/** Counts the terms in one file. Gives nothing for a file that must not be shown. */
function scanFile(source, path, scan) {
    const start = source.peek(path);
    if (!start || start.bytes.includes(0))
        return undefined;
    const { bytes, size } = start;
    if (credentials/* KEY_MARKS */.HX.some(mark => bytes.includes(mark)) && (0,credentials/* holdsPrivateKey */.jc)(bytes.toString()))
        return undefined;
    const counts = [];
    const slots = [];
    scan(bytes, (term, defined) => {
        const slot = (slots[term] ??= counts.push(term, 0, 0, 0) - COUNTS);
        for (let field = slot + 1; field <= slot + 1 + defined; field++)
            counts[field]++;
    });
    return { size: Math.min(size, policy_files/* PEEK_BYTES */.uf), machineMade: (0,kinds/* whyMachineMade */.B)(path, bytes), counts };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/code/tests.ts
var tests = __webpack_require__(5756);
// EXTERNAL MODULE: ./src/context/path-index.ts
var path_index = __webpack_require__(3581);
// EXTERNAL MODULE: ./src/context/words.ts
var words = __webpack_require__(5082);
;// CONCATENATED MODULE: ./src/context/links.ts





const IMPORTS = [
    /^[ \t]*from (?<module>[\w.]+) import (?<names>\([^)]{0,2000}\)|.*)/gm,
    /^(?:import|export) (?<names>[^'";]{0,1000}?)from ['"](?<module>\.[^'"\n]*)['"]/gm,
    /\b(?:require|import)\(['"](?<module>\.[^'"\n]*)['"]\)/g,
    /^(?:pub(?:\(\w+\))? )?use (?:crate|super|self)::(?<module>[\w:]+)(?<names>[^;]{0,1000});/gm,
    /^import (?:static )?(?<module>\w+(?:\.\w+)+)/gm,
    /^#\s*include ["<](?<module>[\w./-]+\.h\w*)[">]/gm,
];
/** Imports are at the top. */
const HEAD_BYTES = 12_000;
const STRENGTH = { import: 0.3, namedImport: 1, test: 1 };
/** The files that this one imports or re-exports, above all for a name in the goal, and its tests or their subject. */
function linksFrom(path, source, index, keys) {
    const links = counterparts(path, index).map(other => ({ path: other, strength: STRENGTH.test }));
    const head = source.peek(path)?.bytes.toString('utf8', 0, HEAD_BYTES) ?? '';
    for (const pattern of IMPORTS)
        for (const { groups: { module = '', names = '' } = {} } of head.matchAll(pattern)) {
            const named = (names.match(/\w+/g) ?? []).some(name => keys.has((0,context_terms/* keyOf */.TN)((0,words/* wordsOf */.Z9)(name))));
            for (const target of resolve(module, path, index))
                links.push({ path: target, strength: named ? STRENGTH.namedImport : STRENGTH.import });
        }
    return links.filter(link => link.path !== path);
}
function resolve(module, importer, index) {
    const folder = external_node_path_.posix.dirname(importer);
    const dots = /^\.+(?![./])/.exec(module)?.[0].length ?? 0;
    let parts = module.split(/\.|::/).filter(Boolean);
    if (dots > 0)
        parts = external_node_path_.posix.join(folder, '../'.repeat(dots - 1), ...parts).split('/');
    else if (module.startsWith('.'))
        parts = (0,path_index/* moduleParts */.P)(external_node_path_.posix.join(folder, module));
    else if (/\.h\w*$/.test(module) && /\.[ch]\w{0,2}$/.test(importer))
        return nearest(index.closest(module).paths, importer);
    // `use a::b::Name` ends in a name, not a module.
    if (module.includes('::') && /^[A-Z]/.test(parts.at(-1) ?? ''))
        parts.pop();
    const found = index.closestModule(parts);
    const certain = found.parts > 1 || module.startsWith('.') || importer.endsWith('.rs');
    return certain ? nearest(found.paths, importer) : [];
}
/** `test_a.py` for `a.py`, and the other way round. */
function counterparts(path, index) {
    const name = (0,path_index/* moduleParts */.P)(path).at(-1) ?? '';
    const names = (0,tests/* testedName */.nm)(name) === name ? (0,tests/* testNames */.ld)(name) : [(0,tests/* testedName */.nm)(name)];
    return nearest(names.flatMap(other => index.closestModule([other]).paths), path);
}
/** The one that shares the most folder names with this path, if one does. */
function nearest(paths, to) {
    const folders = new Set(to.split('/').slice(0, -1));
    const shared = paths.map(path => path.split('/').reduce((sum, part) => sum + (folders.has(part) ? 1 : -0.01), 0));
    const most = shared.reduce((best, count) => Math.max(best, count), -Infinity);
    const best = paths.filter((_, index) => shared[index] === most);
    return best.length === 1 ? best : [];
}

;// CONCATENATED MODULE: ./src/context/mentions.ts

const PATH = /([\p{L}\d_@.~+[\]\\/-]{3,300})(?:(?:", line |:|#L|\()(\d{1,7}))?/gu;
const DOTTED = /(?<![\w./\\-])[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)+/g;
const IMPORT = /^(?:>>> )?(?:from|import|use) /;
const MOST_NAMESAKES = 12;
/** Files that the goal names: by path, in a traceback, or as a dotted module. */
function mentionsIn(goal, index) {
    const mentions = new Map();
    const note = (paths, strength, byName, line) => {
        for (const path of paths.length > MOST_NAMESAKES ? [] : paths) {
            const known = mentions.get(path) ?? { strength: 0, byName, lines: [] };
            known.strength = Math.max(known.strength, strength / Math.sqrt(paths.length));
            known.byName ||= byName;
            if (line)
                known.lines.push(Number(line));
            mentions.set(path, known);
        }
    };
    const frames = [];
    const lines = (0,words/* goalLines */.TF)(goal);
    for (const { text, weight, frame: isFrame } of lines) {
        for (const [, match = '', line] of text.matchAll(PATH)) {
            const written = match.replace(/^\[|[.\]-]+$/g, '').replace(/\.pyc$/, '.py');
            if (!/[./\\]|^[A-Z][a-z]+file$|^[A-Z]{6,}$/.test(written))
                continue;
            const { paths, parts } = index.closest(written);
            // `/usr/lib/python3/json/decoder.py` is not this project's decoder.py.
            const elsewhere = parts === 1 && /[\\/].*[\\/]/.test(written) && paths.every(path => path.includes('/'));
            if (paths.length === 0 || elsewhere)
                continue;
            if (isFrame)
                frames.push({ paths, line });
            // Further down, a bare name is often a file of the reporter's own project.
            else
                note(paths, Math.min(1, weight * (parts > 1 ? 1 : 0.5)), true, line);
        }
        for (const [dotted] of isFrame ? [] : text.matchAll(DOTTED)) {
            const parts = dotted.split(/\.|::/);
            for (let length = parts.length; length > 1; length--) {
                const found = index.closestModule(parts.slice(0, length));
                if (found.parts < 2)
                    continue;
                note(found.paths, Math.min(1, weight) * (IMPORT.test(text) ? 0.15 : 0.4), false);
                break;
            }
        }
    }
    // The fault is usually near the innermost frame, which Python prints last and other languages first.
    if (lines.some(({ text, frame }) => frame && text.includes('.py')))
        frames.reverse();
    frames.forEach(({ paths, line }, depth) => note(paths, 0.2 + 0.3 * 0.75 ** depth, true, line));
    return mentions;
}

// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
;// CONCATENATED MODULE: ./src/context/scanner.ts

const SEPARATOR = 0;
const UNKNOWN = 1;
const BLOCK = 1 << 16;
/**
 * Finds all the keys in one pass over the bytes (Aho-Corasick), so a long goal costs little more than a short one.
 * Letter case and punctuation are passed over; a match must start and end where a word does.
 */
function createScanner(keys) {
    const encoded = keys.map(key => Buffer.from(key));
    const automaton = buildAutomaton(encoded);
    const lengths = Int32Array.from(encoded, key => key.length);
    const hits = new Int32Array(2 * BLOCK + 1);
    return (bytes, onMatch) => {
        const defined = definedParts(bytes);
        const report = (term, start, end) => onMatch(term, defined(start, end), start);
        for (let from = 0, row = 0; from < bytes.length; from += BLOCK) {
            const count = walk(automaton, bytes, from, Math.min(bytes.length, from + BLOCK), row, hits);
            row = hits[count];
            for (let hit = 0; hit < count; hit += 2) {
                const last = hits[hit];
                for (const term of automaton.endings[hits[hit + 1] / automaton.width])
                    scanner_confirm(bytes, last, term, lengths[term], report);
            }
        }
    };
}
/** The hot loop. Notes each offset and row where a key ends, then the row it stopped in. */
function walk(automaton, bytes, from, to, first, hits) {
    const { table, columnOf } = automaton;
    let row = first;
    let count = 0;
    for (let at = from; at < to; at++) {
        row = table[row + columnOf[bytes[at]]];
        if (row >= 0)
            continue;
        row = ~row;
        hits[count++] = at;
        hits[count++] = row;
    }
    hits[count] = row;
    return count;
}
function scanner_confirm(bytes, last, term, length, report) {
    let start = last;
    for (let left = length - 1; left > 0;)
        if (!isSeparator(bytes[--start]))
            left--;
    // Short keys that span a gap are chance: "it em" is no "item".
    if (!startsWord(bytes, start) || (length < 6 && last - start >= length))
        return;
    const end = endOfWord(bytes, last + 1, length);
    if (end >= 0)
        report(term, start, end);
}
function buildAutomaton(keys) {
    const columnOf = Uint8Array.from({ length: 256 }, (_, byte) => (isSeparator(byte) ? SEPARATOR : UNKNOWN));
    let width = UNKNOWN + 1;
    for (const key of keys)
        for (const byte of key)
            if (columnOf[byte] === UNKNOWN)
                columnOf[byte] = width++;
    columnOf.copyWithin(0x41, 0x61, 0x7b);
    const table = new Int32Array(width * keys.reduce((states, key) => states + key.length, 1));
    const endings = [[]];
    keys.forEach((key, term) => {
        let row = 0;
        for (const byte of key)
            row = table[row + columnOf[byte]] ||= (endings.push([]) - 1) * width;
        endings[row / width]?.push(term);
    });
    // Breadth first, so that the row to fall back to is complete before it is copied from.
    const queue = [{ row: 0, fallback: 0 }];
    for (const { row, fallback } of queue) {
        table[row + SEPARATOR] = row;
        for (let column = UNKNOWN; column < width; column++) {
            const child = table[row + column];
            const inherited = row === 0 ? 0 : table[fallback + column];
            if (child === 0) {
                table[row + column] = inherited;
                continue;
            }
            const next = inherited < 0 ? ~inherited : inherited;
            const ending = endings[child / width];
            if (ending.push(...endings[next / width]) > 0)
                table[row + column] = ~child;
            queue.push({ row: child, fallback: next });
        }
    }
    return { columnOf, width, table, endings };
}
// Where words and definitions start and end, read from bytes: this runs for every match in a repository.
const LOWER = 1;
const UPPER = 2;
const DIGIT = 4;
const FOREIGN = 8;
const LETTER = LOWER | UPPER;
const NEWLINE = 10;
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
    const index = [/[a-z]/, /[A-Z]/, /\d/, /[\x80-\xff]/].findIndex(kind => kind.test(String.fromCharCode(byte)));
    return index < 0 ? 0 : 1 << index;
});
/** Few enough bits to stay a small integer, and enough to tell apart the words in the sets below. */
function hash(bytes, start, end) {
    let value = 0;
    for (let at = start; at < end; at++)
        value = (value * 31 + bytes[at]) & 0xffffff;
    return value;
}
function hashes(words) {
    return new Set(words.split(' ').map(word => hash(Buffer.from(word), 0, word.length)));
}
const SHORT_ENDINGS = hashes('s es ed');
const ENDINGS = hashes('s e es ed y ies ied er ers or ors ing ings ion ions able al ation ations ment ments ly');
function kindAt(bytes, at) {
    return at >= 0 && at < bytes.length ? KINDS[bytes[at]] : 0;
}
function isSeparator(byte) {
    return (KINDS[byte] & (LETTER | DIGIT | FOREIGN)) === 0;
}
function startsWord(bytes, at) {
    const before = kindAt(bytes, at - 1);
    const first = kindAt(bytes, at);
    if (first === DIGIT)
        return before !== DIGIT;
    if ((before & LETTER) === 0)
        return true;
    return first === UPPER && (before === LOWER || kindAt(bytes, at + 1) === LOWER);
}
/** Where the word ends whose stem ends at `from`, or -1 when what follows is no English ending. */
function endOfWord(bytes, from, stemLength) {
    const last = kindAt(bytes, from - 1);
    if (last === DIGIT)
        return kindAt(bytes, from) === DIGIT ? -1 : from;
    let end = from;
    if (last === UPPER && kindAt(bytes, from) === UPPER && kindAt(bytes, from + 1) !== LOWER) {
        while (kindAt(bytes, end) === UPPER)
            end++;
        return stemLength > 3 && end - from <= 3 ? end : -1;
    }
    while (kindAt(bytes, end) === LOWER)
        end++;
    return end === from || (stemLength > 3 ? ENDINGS : SHORT_ENDINGS).has(hash(bytes, from, end)) ? end : -1;
}
/** Says of a match in these bytes whether it is the name that its line defines (2), a part of that name (1), or neither. */
function definedParts(bytes) {
    // Matches come in order, so each line is read once.
    let [lineEnd, first, after] = [-1, 0, 0];
    return (start, end) => {
        if (start > lineEnd) {
            const lineStart = bytes.lastIndexOf(NEWLINE, start) + 1;
            lineEnd = bytes.indexOf(NEWLINE, start);
            if (lineEnd < 0)
                lineEnd = bytes.length;
            const line = bytes.toString('latin1', lineStart, lineEnd);
            const name = (0,definitions/* declaredIn */.eI)(line)?.replace(/^_+|_+$/g, '') ?? '';
            first = lineStart + line.indexOf(name);
            after = first + name.length;
        }
        return start < first || end > after ? 0 : start === first && end === after ? 2 : 1;
    };
}

;// CONCATENATED MODULE: ./src/context/rank.ts










/** Each kind of evidence counts relative to the file that has the most of it. */
const WEIGHTS = { words: 1, phrases: 0.4, quotes: 0.3, names: 0.4, definitions: 0.4 };
const PATH_WEIGHT = 0.5;
const MENTION_WEIGHT = 1.8;
const LINK_WEIGHT = 0.15;
const FILES_FOLLOWED = 10;
const SIZE_POWER = 0.1;
const OUT_OF_SCOPE = 0.5;
const MEGABYTE = 1024 * 1024;
/** Opening a file takes as long as scanning this many bytes. */
const OPENING_COST = 2048;
/**
 * Orders the files by how likely the goal is to need them, without a model. Every file is skimmed for rare words; then
 * the promising ones, which in all but very large trees are all the source files, are scanned for every term.
 */
async function rankFiles(goal, source, named) {
    const terms = (0,context_terms/* termsOf */.fd)(goal);
    const scan = createScanner(terms.map(term => term.key));
    const skimmed = await skimFiles(source, terms);
    const paths = skimmed.map(file => file.path);
    const local = paths.map(path => path.slice(source.prefix.length));
    const index = (0,path_index/* indexPaths */.N)(paths);
    const mentions = mentionsIn(goal, index);
    const priors = (0,kinds/* priorsOf */.F)(goal, local);
    const byPath = relative(pathScores(local, terms, scan), priors);
    const byRareWords = relative(new Float64Array(skimmed.map(file => file.rare)), priors);
    const matchesScope = (0,globs/* matchGlobs */.j)(named, source.prefix);
    const contenders = skimmed.map(({ path, size }, position) => {
        const prior = priors[position];
        const mention = mentions.get(path);
        const inScope = matchesScope(path);
        const pointed = MENTION_WEIGHT * (mention?.strength ?? 0) * Math.sqrt(prior);
        // Where the goal matches nothing, the role alone decides.
        const score = pointed + PATH_WEIGHT * byPath[position] + prior / 1000;
        const promise = score + byRareWords[position] + prior / 10 + (inScope ? 2 : 0);
        return { path, size, score, inScope, mention, prior, promise, scanned: undefined };
    });
    const unfit = new Set();
    const whyLeftOut = leavingOut(source, contenders, named, mentions);
    for (const file of promising(contenders)) {
        file.scanned = scanFile(source, file.path, scan);
        if (!file.scanned || (file.scanned.machineMade && whyLeftOut(file.path)))
            unfit.add(file);
    }
    const files = contenders.filter(file => !unfit.has(file));
    const scanned = files.filter(file => file.scanned);
    addEvidence(scanned, terms);
    favourSubstance(files);
    followLinks(files, scanned, source, index, terms);
    if (named.length > 0)
        for (const file of files)
            if (!file.inScope)
                file.score *= OUT_OF_SCOPE;
    return { files: files.sort((a, b) => b.score - a.score), terms, scan, whyLeftOut };
}
/** What `estimateTokens` would say of the file, without reading it. */
function tokensOf(file) {
    return (0,core_text/* tokensInBytes */.Hq)(file.size);
}
function promising(files) {
    const cost = (file) => Math.min(file.size, policy_files/* PEEK_BYTES */.uf) + OPENING_COST;
    const source = files.reduce((sum, file) => sum + (file.prior === 1 ? cost(file) : 0), 0);
    // Past this size, scanning everything would take many times as long as reading it.
    let room = source < 32 * MEGABYTE ? 48 * MEGABYTE : 2 * MEGABYTE + source / 50;
    return files.toSorted((a, b) => b.promise - a.promise).filter(file => (room -= cost(file)) >= 0);
}
function relative(scores, priors) {
    let best = 0;
    for (let file = 0; file < scores.length; file++)
        best = Math.max(best, (scores[file] *= priors[file]));
    return best > 0 ? scores.map(score => score / best) : scores;
}
function addEvidence(files, terms) {
    const evidence = gatherEvidence(files.map(file => file.scanned), terms);
    const priors = files.map(file => file.prior);
    for (const [name, weight] of Object.entries(WEIGHTS)) {
        const scores = relative(evidence[name], priors);
        files.forEach((file, position) => (file.score += weight * scores[position]));
    }
}
/** Raises larger files a little, since a fault is likelier to be in a long file than in a stub. */
function favourSubstance(files) {
    for (const file of files)
        file.score *= Math.min(80, Math.max(1, file.size / 1000)) ** SIZE_POWER;
}
/** The best files raise those that they import or test. A test's usual discount is undone, so it can raise its subject. */
function followLinks(files, scanned, source, index, terms) {
    const keys = new Set(terms.filter(term => term.named).map(term => term.key));
    const pull = (file) => file.score / Math.sqrt(file.prior);
    const gains = new Map();
    for (const file of scanned.toSorted((a, b) => pull(b) - pull(a)).slice(0, FILES_FOLLOWED))
        for (const { path, strength } of linksFrom(file.path, source, index, keys))
            gains.set(path, Math.max(gains.get(path) ?? 0, LINK_WEIGHT * strength * pull(file)));
    for (const file of files)
        file.score += gains.get(file.path) ?? 0;
}
function leavingOut(source, files, named, mentions) {
    const machineMade = (path) => (0,kinds/* whyMachineMade */.B)(path, source.peek(path)?.bytes ?? Buffer.of());
    // `src/**` does not name the bundle in src, but a glob that matches nothing else does.
    const naming = named
        .map(glob => (0,globs/* matchGlobs */.j)([glob], source.prefix))
        .filter(matches => files.every(({ path }) => !matches(path) || machineMade(path)));
    return path => (mentions.get(path)?.byName || naming.some(matches => matches(path)) ? undefined : machineMade(path));
}


/***/ }),

/***/ 3942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ changesOrLookUp),
/* harmony export */   m2: () => (/* binding */ continued),
/* harmony export */   wv: () => (/* binding */ soleChange)
/* harmony export */ });
/* unused harmony export parseChangeReply */
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);


/** A reply with more is a model in a loop, and is read as if it broke off there. */
const MOST_CHANGES = 500;
const CUT_OFF = 'The reply ended before its first change was complete. Answer again, with fewer and smaller changes.';
const NOT_CLOSED = 'The change has no diff that ends in </diff>, so it may be incomplete. Answer again, closing every tag.';
/** Reads a reply, and hands a look-up in it to `lookUp`. */
function changesOrLookUp(reply, lookUp) {
    const parsed = parseChangeReply(reply);
    if ('problem' in parsed)
        return parsed;
    return parsed.value.kind === 'look-up' ? lookUp(parsed.value) : { value: parsed.value };
}
function parseChangeReply({ text: raw, cutOff }) {
    const { text, more } = splitOffMore(raw.replaceAll('\r\n', '\n'));
    const blocks = blocksIn(text);
    if (blocks.length > 0) {
        const last = blocks.at(-1);
        // A cut-off change may have had more diffs to come, so only its closing tag proves it whole.
        const unfinished = last && (last.broken || (cutOff && !last.closed)) ? last : undefined;
        const changes = blocks.filter(block => block !== unfinished).map(toChange);
        if (changes.length === 0)
            return { problem: cutOff ? CUT_OFF : NOT_CLOSED };
        if (changes.some(change => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(change.edit))) {
            return { value: { kind: 'changes', changes, unfinished: unfinished && toChange(unfinished), more } };
        }
        return { problem: 'No <change> holds a diff. Put one, with its --- and +++ lines, between <diff> and </diff>.' };
    }
    if ((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(text)) {
        const token = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .doubtfulToken */ .t2)(text);
        if (token)
            return { problem: `The diff ends in ${token}. Answer again, with the diff between <diff> and </diff>.` };
        return cutOff
            ? { problem: CUT_OFF }
            : { value: { kind: 'changes', changes: [toChange({ fields: {}, diffs: [text] })], more } };
    }
    const search = linesWithin('search', text).map(line => line.trim().replace(/^`([^`]+)`$/, '$1'));
    const files = linesWithin('need-files', text).map(barePath).filter(Boolean);
    if (search.length + files.length > 0)
        return { value: { kind: 'look-up', search, files } };
    for (const kind of ['give-up', 'no-change']) {
        const [reason] = contentsOf(kind, text);
        if (reason !== undefined || new RegExp(`<${kind}\\s*/>`, 'i').test(text))
            return { value: { kind, reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(reason ?? ''), 500) } };
    }
    return { problem: cutOff ? CUT_OFF : 'The reply holds no <change> with a diff, no <no-change> and no <give-up>.' };
}
/** `<more>` counts only after the last diff, and where a line of a diff could not start. The reply may end within the tag. */
function splitOffMore(text) {
    // In a bare diff, `</diff>` is a line of some file.
    const tagsEnd = blocksIn(text).length > 0 ? text.lastIndexOf('</diff>') : 0;
    const diffsEnd = Math.max(tagsEnd, text.lastIndexOf('>>>>> REPLACE'), 0);
    const tag = (diffsEnd > 0 ? /<more\s*\/?>|<m(?:o(?:re?)?)?$/i : /^<more\s*\/?>/im).exec(text.slice(diffsEnd));
    return tag ? { text: text.slice(0, diffsEnd + tag.index), more: true } : { text };
}
/** What stands between each opening tag of this name and its closing tag. */
function contentsOf(name, text) {
    const closed = text.split(new RegExp(`</${name}>`, 'i')).slice(0, -1);
    return closed.flatMap(part => part
        .split(new RegExp(`<${name}>`, 'i'))
        .slice(1)
        .slice(-1));
}
function linesWithin(name, text) {
    return contentsOf(name, text).flatMap(content => content.split('\n').filter(line => line.trim()));
}
function barePath(line) {
    return line.trim().replace(/^[-*]\s+|[`"]/g, '');
}
function toChange({ fields, diffs }) {
    return {
        summary: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(fields.summary ?? ''), 200),
        category: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(fields.category ?? '').toLowerCase(), 30) || 'other',
        why: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(fields.why?.trim() ?? '', 2000),
        edit: diffs.map(diff => diff.replace(/^\s*<!\[CDATA\[([^]*)\]\]>\s*$/, '$1')).join('\n'),
        dependsOn: (fields['depends-on']?.match(/\d+/g) ?? []).map(Number),
    };
}
function blocksIn(text) {
    const blocks = [];
    // A model may loop on a tag that it never closes, and a search for the end of each would take minutes.
    const lastClosed = new Map([...text.matchAll(/<\/([\w-]+)>/g)].map(match => [match[1], match.index]));
    const opening = /<change(?:\s[^<>\n]*)?>(?=\s*(?:<[\w-]+>|$))/gi;
    for (let end = 0, left = MOST_CHANGES, match; (match = opening.exec(text)); left--) {
        if (left === 0)
            return [...blocks, { fields: {}, diffs: [], broken: true }];
        // Within a bare diff or a SEARCH block, the tag is a line of some file.
        const before = text.slice(end, match.index);
        const inSearch = before.lastIndexOf('<<<<< SEARCH') > before.lastIndexOf('>>>>> REPLACE');
        const isContent = inSearch || (!before.endsWith('\n') && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(before));
        if (isContent && blocks.length === 0)
            break;
        if (isContent)
            continue;
        const block = { fields: {}, diffs: [] };
        end = opening.lastIndex = readBlock(text, opening.lastIndex, block, lastClosed);
        blocks.push(block);
    }
    return blocks;
}
/** Fills the block from the tags that follow, and returns where it ends. */
function readBlock(text, from, block, lastClosed) {
    const next = /<(\/?)([\w-]+)(?:\s[^<>\n]*)?>/g;
    next.lastIndex = from;
    for (let match; (match = next.exec(text));) {
        const [, slash, written = ''] = match;
        const name = written.toLowerCase();
        if (name === 'change') {
            block.closed = Boolean(slash);
            return slash ? next.lastIndex : match.index;
        }
        if (slash || (name !== 'diff' && (lastClosed.get(written) ?? -1) < match.index))
            continue;
        const end = name === 'diff' ? endOfDiff(text, match.index, next.lastIndex) : endOfField(text, written, next.lastIndex);
        if (name === 'diff')
            block.diffs.push(text.slice(next.lastIndex, end));
        else if (end !== undefined)
            block.fields[name] = text.slice(next.lastIndex, end);
        if (end !== undefined)
            next.lastIndex = end;
        else if (name === 'diff') {
            block.broken = true;
            return text.length;
        }
    }
    block.broken = block.diffs.length === 0;
    return text.length;
}
/** A field that was never closed must not swallow the diff after it. */
function endOfField(text, name, from) {
    const end = text.indexOf(`</${name}>`, from);
    return end < 0 || /^<\/diff>/m.test(text.slice(from, end)) ? undefined : end;
}
/** A line of a diff starts with a marker, and a SEARCH block has its own end, so content never closes the tag. */
function endOfDiff(text, tagStart, from) {
    const before = text.slice(text.lastIndexOf('\n', tagStart) + 1, tagStart);
    const indent = before.trim() === '' ? before : '';
    const lines = /^.*$/gm;
    lines.lastIndex = from;
    let end;
    for (let inSearch = false, match; end === undefined && (match = lines.exec(text)); lines.lastIndex++) {
        const [line] = match;
        if (/^<{5,} *SEARCH/.test(line))
            inSearch = true;
        else if (/^>{5,} *REPLACE/.test(line))
            inSearch = false;
        else if (inSearch)
            continue;
        else if (line.startsWith('</diff>') || line.startsWith(`${indent}</diff>`))
            return match.index;
        else if (line.startsWith('</change>'))
            end = match.index;
    }
    // The tag was written at the end of the last line, or left out.
    const body = text.slice(from, end);
    const closing = /(?<![ \t])[ \t]*<\/diff>\s*(?:(?:<\/change>\s*)?$|<\/change>\s*(?=\n<change>))/.exec(body);
    return closing ? from + closing.index : end;
}
/** A reply that was asked for one change, as one, however many it holds. Nothing when part of it is missing. */
function soleChange(reply) {
    if (reply?.kind !== 'changes' || reply.unfinished)
        return undefined;
    return { ...reply.changes[0], edit: reply.changes.map(change => change.edit).join('\n') };
}
/** Joins a reply to the changes that ended in `<more>`. Its first change goes on with the last of them. */
function continued(before, reply) {
    const last = before.at(-1);
    if (!last || reply.kind === 'give-up')
        return reply;
    if (reply.kind === 'no-change')
        return { kind: 'changes', changes: [...before] };
    const [first, ...others] = reply.changes;
    const renumbered = others.map(change => ({
        ...change,
        dependsOn: change.dependsOn.map(at => at + before.length - 1),
    }));
    return { ...reply, changes: [...before.with(-1, { ...last, edit: `${last.edit}\n${first.edit}` }), ...renumbered] };
}


/***/ }),

/***/ 1811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pv: () => (/* binding */ rework),
/* harmony export */   UF: () => (/* binding */ unlessUnusable),
/* harmony export */   cM: () => (/* binding */ generate),
/* harmony export */   rv: () => (/* binding */ contextBudget),
/* harmony export */   uT: () => (/* binding */ askForChanges),
/* harmony export */   vC: () => (/* binding */ generateRequest)
/* harmony export */ });
/* harmony import */ var _context_fit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52);
/* harmony import */ var _context_look_up_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9620);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _change_reply_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3942);






const MAX_SHRINKS = 3;
/** How many replies one change may span. */
const MOST_REPLIES = 20;
/** The share of a request left free, so that feedback can follow the same files. */
const RESERVE = 0.1;
const SMALLEST_CONTEXT = 100;
/** In tokens. One search has room for all the uses of a name in a few dozen files. */
const LOOK_UP_LIMITS = { search: 14_000, round: Infinity };
function generateRequest({ prompts, lookUps }, goal, { text }, history = '') {
    return {
        system: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .sections */ .V0)(prompts.system('generate'), lookUps > 0 && prompts.text('look-up')),
        user: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .sections */ .V0)(text, history, (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_5__/* .verbatim */ .Bj)('goal', {}, goal)),
    };
}
/** The tokens that the files of a request may take. */
function contextBudget(asker, goal, history = '') {
    const { contextTokens } = asker;
    const { system, user } = generateRequest(asker, goal, { text: '' }, history);
    const overhead = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateTokens */ .bP)(system + user);
    const budget = Math.floor((contextTokens - overhead) * (1 - RESERVE));
    if (budget >= SMALLEST_CONTEXT)
        return budget;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`context-tokens is ${contextTokens}, and the prompt and the goal alone take about ${overhead}. Raise it.`);
}
function generate(asker, brief) {
    return askForChanges(asker, 'generate', brief, '');
}
/** Asks for changes, and has the model go on for as long as it ends with `<more>`. Look-ups search `files`. */
async function askForChanges(asker, step, start, task, files = start.files) {
    let brief = start;
    let written = [];
    for (let count = 1;; count++) {
        const answer = await askOnce(asker, step, brief, count === 1 ? task : asker.prompts.text('more'), files);
        const reply = (0,_change_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .continued */ .m2)(written, answer.reply);
        brief = answer.brief;
        // A later part that was cut off may have lost its `<more>`.
        const mayGoOn = count > 1 && answer.cutOff;
        if (reply.kind !== 'changes' || !(reply.more || mayGoOn) || reply.unfinished)
            return { reply, brief };
        written = reply.changes;
        if (count === MOST_REPLIES)
            return { reply: { kind: 'changes', changes: written.slice(0, -1), unfinished: written.at(-1) }, brief };
        asker.notify({ type: 'step', step, message: 'Asking for the rest of the change' });
    }
}
/** One question with its look-ups. If it overflows the model's window, it is asked again with less of the files. */
async function askOnce(asker, step, brief, task, files) {
    const { goal, history, images } = brief;
    let { context } = brief;
    let limit;
    for (let shrinks = 0;;) {
        const request = () => generateRequest(asker, goal, context, history);
        const size = () => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateTokens */ .bP)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .sections */ .V0)(request().system, request().user, task));
        // Each earlier message can be cut down to a line.
        const spare = () => (limit ?? asker.contextTokens) - size() - 1 - 20 * brief.turns.length;
        const room = () => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateTokens */ .bP)(context.text) + spare();
        if (spare() < 0) {
            if (room() < 0)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ContextOverflow */ .G1(`The ${step} request does not fit in context-tokens, even with no files.`, 0.5);
            context = await (0,_context_fit_js__WEBPACK_IMPORTED_MODULE_0__/* .fitContext */ .d)(context.plan, { goal, source: brief.files, budget: room() });
        }
        const { system, user } = request();
        const [opening, ...later] = brief.turns;
        const seen = { searches: new Set(), paths: new Set(opening ? brief.shown : context.shown) };
        const lookUp = (0,_context_look_up_js__WEBPACK_IMPORTED_MODULE_1__/* .lookUpsOf */ .h)(asker, step, { files, seen, limits: LOOK_UP_LIMITS, ranking: context.plan.ranking });
        try {
            return await asker.model.ask({
                ...{ step, role: 'write', system, limit, cache: true, acceptsCutOff: true },
                ...(opening ? { earlier: [{ ...opening, text: user }, ...later], user: task } : { user, images }),
                parse(reply, turns) {
                    const parsed = (0,_change_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .changesOrLookUp */ .R0)(reply, lookUp);
                    if (!('value' in parsed))
                        return parsed;
                    return {
                        value: {
                            reply: parsed.value,
                            cutOff: reply.cutOff,
                            brief: { ...brief, context, turns, shown: seen.paths },
                        },
                    };
                },
            });
        }
        catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ContextOverflow */ .G1) || ++shrinks > MAX_SHRINKS)
                throw error;
            limit = Math.floor((error.sent ?? size()) * error.fits);
            if (room() < SMALLEST_CONTEXT)
                throw error;
            asker.notify({ type: 'warning', message: `${error.message} Trying again with about ${limit} tokens.` });
        }
    }
}
/** Gives nothing, with a warning, for a question that the run can do without and that got no usable reply. */
async function unlessUnusable({ notify }, attempt, instead = '') {
    try {
        return await attempt;
    }
    catch (error) {
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UnusableReply */ .M || error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ContextOverflow */ .G1))
            throw error;
        notify({ type: 'warning', message: `${error.message} ${instead}`.trim() });
        return undefined;
    }
}
function rework(asker, brief, { summary, why, edit, feedback }) {
    const task = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .sections */ .V0)(asker.prompts.text('rework'), (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_5__/* .verbatim */ .Bj)('sent-back', {}, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .sections */ .V0)(summary, why, edit)), (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_5__/* .verbatim */ .Bj)('feedback', {}, feedback));
    return askForChanges(asker, 'rework', brief, task);
}


/***/ })

};
