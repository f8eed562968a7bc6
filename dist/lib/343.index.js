export const id = 343;
export const ids = [343];
export const modules = {

/***/ 6249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  db: () => (/* reexport */ chooseContext),
  "in": () => (/* reexport */ memorySnapshot),
  Lw: () => (/* reexport */ overlay),
  II: () => (/* reexport */ showFile),
  FF: () => (/* reexport */ shrinkContext),
  k8: () => (/* reexport */ tokensOf),
  rk: () => (/* reexport */ widenContext)
});

// EXTERNAL MODULE: ./src/core/tokens.ts
var tokens = __webpack_require__(1129);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/patch/paths.ts
var patch_paths = __webpack_require__(5734);
;// CONCATENATED MODULE: ./src/context/render.ts



/** A file's text as a model should see it. Edits keep the real line endings and byte-order mark all the same. */
function tidy(text) {
    return text.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');
}
function renderFile({ path, readOnly }, text, lines) {
    return (0,tags/* verbatim */.Bj)('file', { path, lines, access: readOnly ? 'read-only' : undefined }, text);
}
/** What a block adds to the context, with the line break that follows it. */
function costOf(block) {
    return (0,tokens/* estimateTokens */.b)(`${block}\n`);
}
/** A path on a line of its own, where it can neither break the line nor open a tag. */
function listed(path) {
    return (/\p{Cc}/u.test(path) ? (0,patch_paths/* quotePath */.WG)(path) : path).replaceAll('<', '&lt;');
}
/** As many of the paths as fit, taken from the front and listed in order, and a count of the rest. */
function renderOtherPaths(paths, budget) {
    const wrap = (lines) => (0,tags/* tag */.Tc)('files-not-shown', {}, lines.join('\n'));
    let room = budget - costOf(wrap([`(and ${paths.length} more)`]));
    if (paths.length === 0 || room < 0)
        return undefined;
    const lines = [];
    for (const path of paths) {
        room -= costOf(listed(path));
        if (room < 0)
            break;
        lines.push(listed(path));
    }
    const more = paths.length - lines.length;
    return wrap([...lines.sort(), ...(more > 0 ? [`(and ${more} more)`] : [])]);
}

;// CONCATENATED MODULE: ./src/context/goal.ts
const WEIGHT = { title: 3, body: 1, frame: 0.5, form: 0.2 };
const FRAME = /^File "?\S+?(?:", line |:\d)|^at .*:\d+|\.pyc?(?::\d+:)? in \S|\.py:\d+, in |\.go:\d+ \+0x/;
const HEADING = /^#{2,6} .{1,50}$|^\*\*[^*]{1,50}\*\*:?$/;
/** The parts of an issue template that ask about the reporter's machine. */
const ABOUT_SETUP = /\bversions?\W*$|environment|operating system|system (?:details|info)|installation\W*$|\w backend\W*$/i;
const VERSION_LINE = /^\W{0,9}\w[\w .()-]{0,40}?[\s:=|]{1,30}v?\d+\.\d+[\w.+-]*\W*$/;
/** The first line is the title. Template comments are dropped, and other parts of a form count for little. */
function goalLines(goal) {
    const lines = goal
        .slice(0, 100_000)
        .replace(/<!--[^]{0,2000}?-->/g, '')
        // Chinese and Japanese put no space before a name.
        .replace(/(?<=[\u3040-\u9fff])(?=[a-z])|(?<=[a-z])(?=[\u3040-\u9fff])/gi, ' ')
        .split(/\r\n?|\n/)
        .map(line => line.trim().slice(0, 5000))
        .filter(line => line !== '');
    let aboutSetup = false;
    return lines.map((text, index) => {
        const frame = FRAME.test(text);
        if (index === 0)
            return { text, weight: WEIGHT.title, frame };
        const heading = HEADING.test(text);
        if (heading)
            aboutSetup = ABOUT_SETUP.test(text);
        const form = heading || aboutSetup || (text.length < 100 && VERSION_LINE.test(text));
        return { text, weight: form ? WEIGHT.form : frame ? WEIGHT.frame : WEIGHT.body, frame };
    });
}

;// CONCATENATED MODULE: ./src/context/skim.ts
const SHORTEST_NEEDLE = 5;
const WORD = 4;
const SLOTS = 1 << 16;
/**
 * Hashes a file four bytes at a time. However a needle of seven bytes or more lies, one of those steps falls wholly
 * within its last seven, which are more its own than its start. A shorter needle is seen at half its places or more.
 */
function createSkimmer(texts) {
    const marked = new Uint8Array(SLOTS);
    const chains = new Array(SLOTS);
    const slotsOf = texts.map((text, needle) => {
        const bytes = new Uint8Array(Buffer.from(text)).map(byte => byte | 0x20);
        const offsets = [0, 1, 2, 3].map(back => bytes.length - WORD - back).filter(offset => offset >= 0);
        return (bytes.length < SHORTEST_NEEDLE ? [] : offsets).map(offset => {
            const slot = slotOf(new Int32Array(bytes.slice(offset, offset + WORD).buffer)[0]);
            chains[slot] = { needle, bytes, offset, next: chains[slot] };
            marked[slot] = 1;
            return slot;
        });
    });
    const without = (needle, probe) => probe && (probe.needle === needle ? without(needle, probe.next) : { ...probe, next: without(needle, probe.next) });
    return {
        retire(needle) {
            for (const slot of slotsOf[needle] ?? []) {
                chains[slot] = without(needle, chains[slot]);
                marked[slot] = chains[slot] ? 1 : 0;
            }
        },
        skim(given, onFound) {
            const bytes = given.byteOffset % WORD === 0 ? given : new Uint8Array(given);
            const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / WORD));
            for (let at = nextMarked(words, marked, 0); at >= 0; at = nextMarked(words, marked, at + 1))
                check(bytes, at * WORD, chains[slotOf(words[at])], onFound);
        },
    };
}
/** The hot loop. It takes four steps at a time to pay for its own upkeep less often. */
function nextMarked(words, marked, from) {
    const count = words.length;
    let at = from;
    for (; at + 3 < count; at += 4) {
        const first = marked[slotOf(words[at])] | marked[slotOf(words[at + 1])];
        if (first |
            marked[slotOf(words[at + 2])] |
            marked[slotOf(words[at + 3])])
            break;
    }
    for (; at < count; at++)
        if (marked[slotOf(words[at])] !== 0)
            return at;
    return -1;
}
/** Sixteen bits. Setting a bit in each byte first makes capitals small. */
function slotOf(word) {
    return Math.imul(word | 0x20202020, 0x1e3779b1) >>> 16;
}
function check(bytes, at, chain, onFound) {
    for (let probe = chain; probe; probe = probe.next) {
        const start = at - probe.offset;
        const wanted = probe.bytes;
        if (start < 0 || start + wanted.length > bytes.length)
            continue;
        let same = 0;
        while (same < wanted.length && (bytes[start + same] | 0x20) === wanted[same])
            same++;
        if (same === wanted.length)
            onFound(probe.needle);
    }
}

;// CONCATENATED MODULE: ./src/context/words.ts
/** Words that say nothing about where code is: English glue, and the talk of issue templates. */
const FILLER = new Set(`a about above actual actually add after again all also although always am an and another any anyone anything are
  around as at be because been before behavior behaviour being believe below best better between both bug but by can
  cannot case code com could currently describe description did didn do does doesn doing don done during each either else
  etc even every example expect expected false few fine fix fixed following for found from further get gets github give
  given gives going good got had happen happens happy has have having he hello here hi how however http https i if import
  in instead into is isn issue it its just know last let like likely ll look looks made make makes many may maybe me might
  more most much must my need needs no none nor not note now of off ok on once one only or org other our out over perhaps
  please possible pr probably problem quite rather re really reproduce result results return same say see seem seems self
  shall she should shouldn since so some something steps still such sure than thank thanks that the their them then there
  these they thing things think this those though through thus to too tried true try trying under until up us use used
  uses using ve very via want was way we well were what when where whether which while who why will with within without
  won work working works would wouldn www yes yet you your`.split(/\s+/));
const words_WORD = /\p{Lu}{2,}s?(?!\p{Ll})\d*|\p{Lu}?\p{Ll}+\d*|\p{Lu}\d*|[\p{Lo}\p{Lm}\p{M}]+|\d+/gu;
/** Chinese and Japanese have no spaces, so each two characters in a row stand in for a word. */
const UNSPACED = /(?=([\u3040-\u9fff]{2}))/g;
const ASCII_WORD = /[A-Z]{2,}s?(?![a-z])\d*|[A-Z]?[a-z]+\d*|[A-Z]\d*|\d+/g;
function isFiller(word) {
    return FILLER.has(word);
}
/** The lower-case words of any text, with `snake_case` and `camelCase` taken apart. */
function wordsOf(text) {
    if (/^[ -~]*$/.test(text))
        return (text.match(ASCII_WORD) ?? []).map(word => word.toLowerCase());
    return (text.match(words_WORD) ?? []).flatMap(word => {
        const pairs = Array.from(word.matchAll(UNSPACED), match => match[1]);
        return pairs.length > 0 ? pairs : word.toLowerCase();
    });
}
/** Drops an English ending, so that "migrations", "migrated" and "migrate" meet. What is left starts all of them. */
function stem(word) {
    const ending = /(?:(?<=[ts])ions?|ings?|ie[sd]|(?<=[^aeiou])y|[eo]rs?|e[sd]?|(?<![su])s)$/.exec(word);
    if (!ending)
        return word;
    if (ending.index >= 4)
        return word.slice(0, ending.index);
    return word.length > 3 ? word.replace(/(?<![su])s$/, '') : word;
}

;// CONCATENATED MODULE: ./src/context/terms.ts



const MOST_TERMS = { word: 150, identifier: 100, pair: 100, quote: 60 };
const LONGEST_KEY = 64;
const QUOTE_WORDS = 4;
const IDENTIFIER = /[\p{L}\p{M}\d_]+/gu;
const MESSAGE = /(?:Error|Exception|Warning|error|panic|fatal)\w*: (.{12,200})|"([^"]{12,200})"|(?<!\w)'([^']{12,200})'/g;
function termsOf(goal) {
    const terms = new Map();
    const inTitle = new Set();
    goalLines(goal).forEach(({ text, weight }, index) => {
        const line = text
            .replace(/https?:\/\/[^\s/]+/g, ' ')
            .replace(/(?:[A-Z]:|~)?[\\/]\S{0,200}[\\/](?:site-packages|dist-packages|node_modules)[\\/]/g, ' ');
        for (const found of termsIn(line)) {
            if (found.key.length < 2 || found.key.length > LONGEST_KEY)
                continue;
            const term = terms.get(found.key) ?? { ...found, weight: 0 };
            term.weight += weight;
            term.named ||= found.named;
            if (term.kind === 'pair')
                Object.assign(term, { kind: found.kind, spelling: found.spelling });
            terms.set(term.key, term);
            if (index === 0)
                inTitle.add(term.key);
        }
    });
    // However long the body is, it must not drown the title.
    const titleBoost = Math.min(2, Math.max(1, terms.size / (inTitle.size * 6)));
    const room = { ...MOST_TERMS };
    return [...terms.values()]
        .map(term => ({
        ...term,
        weight: ((term.weight * 4) / (term.weight + 3)) * (inTitle.has(term.key) ? titleBoost : 1),
    }))
        .sort((a, b) => b.weight - a.weight)
        .filter(term => room[term.kind]-- > 0);
}
/** What a term is worth when this many of the total hold it: BM25's inverse document frequency. */
function rarity(holders, total) {
    return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}
function* termsIn(line) {
    let previous;
    for (const { 0: identifier, index } of line.matchAll(IDENTIFIER)) {
        const words = wordsOf(identifier);
        const telling = words.filter(word => !isFiller(word) && !/^\d{1,2}$/.test(word));
        const end = index + identifier.length;
        const named = words.length === 1 && looksLikeCode(line, index, end);
        for (const word of telling)
            yield { key: stem(word), spelling: stem(word).length < SHORTEST_NEEDLE ? word : stem(word), kind: 'word', named };
        if (words.length > 1)
            yield { key: keyOf(words), spelling: identifier, kind: 'identifier', named: true };
        const word = words.length === 1 ? telling[0] : undefined;
        if (word && previous && index - previous.end === 1)
            yield { key: keyOf([previous.word, word]), spelling: '', kind: 'pair', named: false };
        previous = word ? { word, end } : undefined;
    }
    for (const match of line.matchAll(MESSAGE)) {
        const message = match[1] ?? match[2] ?? match[3] ?? '';
        if (!message.includes(' '))
            continue;
        // A message is a template with values filled in, so only stretches of it stand in the code.
        const parts = message.split(' ');
        for (let start = 0; start === 0 || start + QUOTE_WORDS <= parts.length; start++) {
            const spelling = parts.slice(start, start + QUOTE_WORDS).join(' ');
            const words = wordsOf(spelling);
            if (words.length > 2)
                yield { key: keyOf(words), spelling, kind: 'quote', named: false };
        }
    }
}
function keyOf(words) {
    return words.slice(0, -1).join('') + stem(words.at(-1) ?? '');
}
/** In backticks, called, part of a dotted name, with an underscore, or with a capital inside a sentence. */
function looksLikeCode(line, start, end) {
    const before = line.slice(Math.max(0, start - 2), start);
    if (/[`.:]$/.test(before) || /^(?:[(`]|\.\w)/.test(line.slice(end, end + 2)))
        return true;
    return /^[a-z] [A-Z]|_/.test(before + line.slice(start, end));
}

;// CONCATENATED MODULE: ./src/context/regions.ts



// How much of a line's interest carries to the next. Code is read downwards from a name.
const FADE_DOWN = 0.97;
const FADE_UP = 0.92;
const ASKED = 1e6;
const LONGEST_LINE = 2000;
/** The file whole if it fits the budget, or else its regions around these lines. Empty when nothing fits. */
function showFile(path, text, options) {
    const ranges = options.around.map((line) => [line, line]);
    return showWithin({ path }, tidy(text), { ranges }, options.budget) ?? '';
}
function showWithin(label, text, focus, budget) {
    const whole = renderFile(label, text);
    if (costOf(whole) <= budget)
        return whole;
    const lines = text.replace(/\n$/, '').split('\n');
    const interest = interestByLine(text, lines.length, focus);
    let bytesLeft = budget * 5;
    const longest = Math.max(40, Math.min(LONGEST_LINE, budget));
    const order = Array.from(lines.keys())
        .sort((a, b) => interest[b] - interest[a])
        .filter(line => (bytesLeft -= Math.min(longest, lines[line].length + 1)) >= 0);
    let best;
    for (let [fits, tooMany] = [0, order.length + 1]; tooMany - fits > 1;) {
        const count = (fits + tooMany) >> 1;
        const block = renderLines(label, lines, order.slice(0, count), longest);
        if (costOf(block) <= budget)
            [fits, best] = [count, block];
        else
            tooMany = count;
    }
    return best;
}
function renderLines(label, lines, chosen, longest) {
    const regions = [];
    for (const line of chosen.sort((a, b) => a - b)) {
        const last = regions.at(-1);
        // A short gap costs less to show than to skip.
        if (last && line - last[1] <= 3)
            last[1] = line;
        else
            regions.push([line, line]);
    }
    const blocks = regions.map(([first, last]) => {
        const text = lines.slice(first, last + 1).map(line => `${(0,core_text/* shorten */.ml)(line, longest)}\n`);
        return renderFile(label, text.join(''), `${first + 1}-${last + 1} of ${lines.length}`);
    });
    return blocks.join('\n');
}
function interestByLine(text, count, { ranges, search }) {
    const interest = search ? matchesByLine(text, count, search) : new Float64Array(count);
    // The top of a file has its imports, which most edits need.
    interest[0] = interest.reduce((most, value) => Math.max(most, value), 1) * 0.6;
    for (const [first, last] of ranges)
        for (let line = Math.max(1, Math.min(first, count)); line <= Math.min(last, count); line++)
            interest[line - 1] = Math.max(interest[line - 1], ASKED - Math.max(0, line - first) / 100);
    const spread = (from, to, fade) => {
        const near = interest[from];
        // What was asked for by number is sure of its place, and its surroundings fade faster for it.
        interest[to] = Math.max(interest[to], near * (near > 1000 ? 0.8 : fade));
    };
    for (let line = 1; line < count; line++)
        spread(line - 1, line, FADE_DOWN);
    for (let line = count - 1; line > 0; line--)
        spread(line, line - 1, FADE_UP);
    return interest;
}
function matchesByLine(text, count, { terms, scan }) {
    const bytes = Buffer.from(text);
    const found = terms.map(() => new Map());
    let line = 0;
    let lineEnd = bytes.indexOf(10);
    scan(bytes, (term, defined, offset) => {
        for (; lineEnd >= 0 && lineEnd < offset; line++)
            lineEnd = bytes.indexOf(10, lineEnd + 1);
        found[term]?.set(line, Math.max(found[term].get(line) ?? 0, 1 + defined));
    });
    const interest = new Float64Array(count);
    found.forEach((lines, term) => {
        const worth = terms[term].weight * rarity(lines.size, count);
        for (const [at, boost] of lines)
            interest[at] += (worth * boost) / lines.size ** 0.25;
    });
    return interest;
}

;// CONCATENATED MODULE: ./src/context/fit.ts



/** Shares of the budget. */
const FOR_OTHER_PATHS = 0.06;
const LARGEST_EXTRA = 0.4;
const LARGEST_PART = 0.7;
const EXTRA_REGIONS = 0.15;
const EXTRAS_IN_PART = 6;
const SMALLEST_PART = 300;
async function fit(plan, fitting) {
    const { files, unavailable } = await load(plan, fitting);
    const listing = (shown) => plan.ranking.files.map(file => file.path).filter(path => !shown.has(path) && !unavailable.has(path));
    const total = (0,tokens/* estimateTokens */.b)([...files.values()].map(file => file.whole).join('\n'));
    const blocks = total <= fitting.budget
        ? new Map([...files.values()].map(file => [file.path, file.whole]))
        : share(plan, files, Math.floor(fitting.budget * (1 - FOR_OTHER_PATHS)));
    const shown = [...files.values()].filter(file => blocks.has(file.path)).sort((a, b) => (a.path < b.path ? -1 : 1));
    const parts = shown.map(file => blocks.get(file.path) ?? '');
    const room = fitting.budget - costOf(parts.join('\n'));
    const others = renderOtherPaths(listing(blocks), Math.min(room, Math.max(200, fitting.budget * FOR_OTHER_PATHS)));
    return {
        text: [...parts, ...(others ? [others] : [])].join('\n'),
        shown: new Map(shown.map(file => [file.path, file.original])),
        partial: new Map([...blocks].flatMap(([path, block]) => (block === files.get(path)?.whole ? [] : [[path, costOf(block)]]))),
        unavailable: plan.wanted
            .filter(({ path }) => !blocks.has(path))
            .map(({ path }) => ({ path, reason: unavailable.get(path) ?? 'does not fit in "context-tokens"' })),
        plan,
    };
}
async function load(plan, { snapshot }) {
    const paths = [...new Set([...plan.wanted.map(file => file.path), ...plan.extra])];
    const entries = await snapshot.read(paths);
    const mentioned = new Map(plan.ranking.files.filter(file => file.mention).map(file => [file.path, file.mention?.lines]));
    const files = new Map();
    const unavailable = new Map();
    for (const path of paths) {
        const leftOut = plan.ranking.whyLeftOut(path);
        const found = entries.get(path) ?? { refused: 'does not exist' };
        const entry = leftOut && 'text' in found ? { refused: `${leftOut}, and neither the goal nor "paths" names it` } : found;
        if ('refused' in entry) {
            unavailable.set(path, entry.refused);
            continue;
        }
        const label = { path, readOnly: snapshot.policy.whyNotEditable(path) !== undefined };
        const text = tidy(entry.text);
        const whole = renderFile(label, text);
        const lines = (mentioned.get(path) ?? []).map((line) => [line, line]);
        const within = (budget, ranges = []) => showWithin(label, text, { ranges: [...ranges, ...lines], search: plan.ranking }, budget);
        const costOfLines = (ranges) => costOf(text
            .split('\n')
            .filter((_, line) => ranges.some(([first, last]) => line + 1 >= first && line < last))
            .join('\n'));
        files.set(path, { path, original: entry.text, whole, cost: costOf(whole), costOf: costOfLines, within });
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
        room -= costOf(block);
    };
    // The last wanted files give way, rather than all of them shrinking to scraps.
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

// EXTERNAL MODULE: ./src/core/globs.ts
var globs = __webpack_require__(8684);
// EXTERNAL MODULE: ./src/core/searchable.ts
var searchable = __webpack_require__(3515);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(2721);
;// CONCATENATED MODULE: ./src/context/kinds.ts

const CODE = /\.(?:py[xi]?|pxd|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|groovy|clj[cs]?|[ch](?:pp|xx)?|cc|hh|cu|cs|fs|swift|mm?|rb|php|p[lm]|lua|dart|exs?|erl|hs|mli?|jl|r|zig|nim|f(?:90)?|s|sh|bash|ps1|sql|tf|sol|proto|tp)$/i;
const PROSE = /\.(?:mdx?|rst|txt|adoc|tex|org|rdoc|pod)$|^(?:readme|changelog|changes|news|history|authors|license)$/i;
const DATA = /\.(?:pot?|csv|tsv|svg|dat|log|snap|ipynb|jsonl|geojson|afm|eps|ps|pdf|fits|hdr|arff|golden)$/i;
const TEST_NAME = /^(?:test_|conftest\.py$|tests\.\w+$)|[._-](?:test|spec)s?\.\w+$|[a-z](?:Tests?|Spec|IT)\.\w+$/;
const FOLDERS = [
    // `test` and `testing` inside a package are often what it ships, so only the plural counts at any depth.
    ['test', /(?:^|\/)(?:tests|__tests__|testdata|fixtures|e2e|selftests|src\/test)\/|^(?:test|testing|spec)\//],
    ['vendored', /(?:^|\/)(?:_?vendor(?:ed)?|extern(?:als?)?|cextern|third[_-]?party|node_modules)\//],
    [
        'example',
        /(?:^|\/)(?:examples?|samples?|demos?|tutorials?|galler(?:y|ies)|(?:asv_)?bench(?:es|marks?)?)\/(?<!\/(?:com|org)\/example\/)/,
    ],
    ['docs', /(?:^|\/)(?:docs?|documentation|changelog|website)\//i],
];
/** What each file is for, by its path from the working directory. */
function rolesOf(paths) {
    let last = {};
    return paths.map(path => {
        const slash = path.lastIndexOf('/') + 1;
        const folder = path.slice(0, slash);
        const name = path.slice(slash);
        if (folder !== last.folder)
            last = { folder, role: FOLDERS.find(([, pattern]) => pattern.test(folder))?.[0] };
        if (CODE.test(name))
            return TEST_NAME.test(name) ? 'test' : (last.role ?? 'source');
        if (DATA.test(name))
            return 'data';
        return last.role ?? (PROSE.test(name) && !/^(?:CMakeLists|requirements)/.test(name) ? 'docs' : 'config');
    });
}
const MINIFIED_NAME = /[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css|ts)\.map$/;
const GENERATED_NAME = /\.pb\.(?:go|cc|h)$|_pb2(?:_grpc)?\.pyi?$|\.(?:g|freezed)\.dart$|[._]generated\.\w+$|\.designer\.cs$/i;
const GENERATED_MARK = /^[ \t]*(?:\/\/|\/?\*|#|<!--|--|;|""")[^\n]{0,80}?(?:@generated\b|generated\b[^]{0,200}?\bdo not (?:edit|modify)|do not (?:edit|modify)\b[^]{0,100}?generated|<auto-generated|this (?:file|code) (?:is|was|has been) (?:auto-?|automatically )generated)/im;
/** Why a file is written by a tool and not worth a model's reading, as words that follow its path. */
function whyMachineMade(path, bytes) {
    if ((0,policy/* isLockFile */.ue)(path))
        return 'is a lock file';
    if (MINIFIED_NAME.test(path) || (/\.(?:[cm]?js|css)$/.test(path) && hasLongLines(bytes)))
        return 'is minified';
    const head = bytes.toString('latin1', 0, 1024);
    const marked = /generated/i.test(head) && GENERATED_MARK.test(head) && !/\.mdx?$/.test(path);
    return marked || GENERATED_NAME.test(path) ? 'is generated' : undefined;
}
function hasLongLines(bytes) {
    const allowed = Math.floor(bytes.length / 500);
    let lines = 0;
    for (let at = bytes.indexOf(10); at >= 0 && lines < allowed; at = bytes.indexOf(10, at + 1))
        lines++;
    return bytes.length > 2000 && lines < allowed;
}

;// CONCATENATED MODULE: ./src/context/survey.ts





const COUNTS = 4;
/** As far as git looks for a zero byte. */
const BINARY_TEST_BYTES = 8000;
/** Pausing after this many files lets a signal through. */
const PAUSE_EVERY = 2000;
/** Finds the text files, and looks through all of them for the goal's rare words. */
async function skimFiles(snapshot, terms) {
    const paths = await snapshot.paths();
    const skimmer = createSkimmer(terms.map(term => term.spelling));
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
        const glimpse = snapshot.glimpse(path);
        if (!glimpse || glimpse.bytes.lastIndexOf(0, BINARY_TEST_BYTES) >= 0)
            continue;
        files.push((file = { path, size: glimpse.size, rare: 0 }));
        skimmer.skim(glimpse.bytes, found);
    }
    holders.forEach((holding, term) => {
        const worth = (terms[term].weight * rarity(holding.length, files.length)) / holding.length ** 0.25;
        if (holding.length <= common)
            for (const holder of holding)
                holder.rare += worth;
    });
    return files;
}
/** Counts the terms in one file. Gives nothing for a file that must not be shown. */
function scanFile(snapshot, path, scan) {
    const glimpse = snapshot.glimpse(path);
    if (!glimpse || glimpse.bytes.includes(0))
        return undefined;
    const { bytes, size } = glimpse;
    if (bytes.includes('-KEY-') || bytes.includes('-Key-') || bytes.includes('PRIVATE KEY'))
        if ((0,searchable/* holdsPrivateKey */.jc)(bytes.toString()))
            return undefined;
    const counts = [];
    const slots = [];
    scan(bytes, (term, defined) => {
        const slot = (slots[term] ??= counts.push(term, 0, 0, 0) - COUNTS);
        for (let field = slot + 1; field <= slot + 1 + defined; field++)
            counts[field]++;
    });
    return { size: Math.min(size, searchable/* GLIMPSE_BYTES */.YT), machineMade: whyMachineMade(path, bytes), counts };
}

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
        const rare = rarity(anywhere, files.length);
        return {
            kind: term.kind,
            match: term.weight * rare * (term.kind === 'pair' ? 0.6 : 1),
            name: (term.weight * (rare + rarity(inNames, files.length))) / 2,
            definition: (term.weight * rare * (term.named ? 1 : 0.35)) / Math.sqrt(defining || 1),
        };
    });
    const scores = () => new Float64Array(files.length);
    const evidence = { words: scores(), phrases: scores(), quotes: scores(), names: scores(), definitions: scores() };
    files.forEach(({ counts, size }, file) => {
        const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * size * matching) / (bytes || 1));
        let [words, phrases, quotes, names, definitions] = [0, 0, 0, 0, 0];
        for (let slot = 0; slot < counts.length; slot += COUNTS) {
            const { kind, match, name, definition } = worth[counts[slot]];
            const matches = counts[slot + 1];
            const inNames = counts[slot + 2];
            if (kind === 'word')
                words += (match * matches) / (matches + damping);
            else if (kind === 'quote')
                quotes += match;
            else
                phrases += (match * matches) / (matches + Math.sqrt(damping));
            names += (name * inNames) / (inNames + Math.sqrt(damping));
            if (counts[slot + 3] !== 0)
                definitions += definition;
        }
        evidence.words[file] = words;
        evidence.phrases[file] = phrases;
        evidence.quotes[file] = quotes;
        evidence.names[file] = names;
        evidence.definitions[file] = definitions;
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
        const worth = terms[term].weight * rarity(weights.size, paths.length);
        weights.forEach((weight, position) => (scores[position] += worth * weight));
    });
    return scores;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/context/path-index.ts
const PACKAGE_FILE = /^(?:__init__|index|mod)$/;
function moduleParts(path) {
    const parts = path.replace(/(?<=[^/])\.[^./]*$/, '').split('/');
    return parts.length > 1 && PACKAGE_FILE.test(parts.at(-1) ?? '') ? parts.slice(0, -1) : parts;
}
function indexPaths(paths) {
    const byStem = new Map();
    const add = (key, path) => byStem.get(key)?.push(path) ?? byStem.set(key, [path]);
    for (const path of paths) {
        const key = stemOf(path.slice(path.lastIndexOf('/') + 1));
        add(key, path);
        if (PACKAGE_FILE.test(key) && path.includes('/'))
            add(stemOf(path.split('/').at(-2) ?? ''), path);
    }
    const closest = (wanted, split) => {
        const best = { paths: [], parts: 0 };
        for (const path of byStem.get(stemOf(wanted.at(-1) ?? '')) ?? []) {
            const parts = split(path);
            let shared = 0;
            while (shared < parts.length && parts.at(-1 - shared) === wanted.at(-1 - shared))
                shared++;
            if (shared > best.parts)
                Object.assign(best, { paths: [], parts: shared });
            if (shared > 0 && shared === best.parts)
                best.paths.push(path);
        }
        const whole = best.paths.filter(path => split(path).length === best.parts);
        return whole.length > 0 && best.parts > 1 ? { ...best, paths: whole } : best;
    };
    return {
        closest: written => closest(written.split(/[\\/]+/), path => path.split('/')),
        closestModule: parts => closest(parts, moduleParts),
    };
}
function stemOf(name) {
    const dot = name.indexOf('.', 1);
    return dot < 0 ? name : name.slice(0, dot);
}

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
const TEST_AFFIX = /^test_|[._-](?:tests?|spec)$|(?<=[a-z])(?:Tests?|Spec)$/;
const STRENGTH = { import: 0.3, namedImport: 1, test: 1 };
/** The files that this one imports or re-exports, above all for a name in the goal, and its tests or their subject. */
function linksFrom(path, snapshot, index, keys) {
    const links = counterparts(path, index).map(other => ({ path: other, strength: STRENGTH.test }));
    const head = snapshot.glimpse(path)?.bytes.toString('utf8', 0, HEAD_BYTES) ?? '';
    for (const pattern of IMPORTS)
        for (const { groups: { module = '', names = '' } = {} } of head.matchAll(pattern)) {
            const named = (names.match(/\w+/g) ?? []).some(name => keys.has(keyOf(wordsOf(name))));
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
        parts = moduleParts(external_node_path_.posix.join(folder, module));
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
    const name = moduleParts(path).at(-1) ?? '';
    const names = TEST_AFFIX.test(name)
        ? [name.replace(TEST_AFFIX, '')]
        : [`test_${name}`, `${name}_test`, `${name}.test`, `${name}.spec`, `${name}_spec`, `${name}Test`];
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
    const lines = goalLines(goal);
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

;// CONCATENATED MODULE: ./src/context/priors.ts


/** How likely a file of each role is to be the one to change, and the titles that make it as likely as code. */
const PRIORS = {
    source: [1],
    config: [0.55, /\b(?:dependenc|upgrade|bump|workflow|CI\b|docker|packaging|template|stylesheet|css)/i],
    test: [
        0.35,
        /\b(?:add|write|more|missing|flaky|fix|update|improve|unit)\s(?:\S+\s){0,2}(?:tests?|specs?)\b|coverage/i,
    ],
    docs: [0.3, /\b(?:docs?|document(?:ation)?|readme|changelog|guide|manual|typos?|spelling)\b/i],
    example: [0.3, /\b(?:examples?|tutorials?|demos?|benchmarks?)\b/i],
    vendored: [0.4],
    data: [0.15, /\btranslations?\b/i],
};
const ASKED_FOR = 0.9;
/** For each path from the working directory, a factor for its score. Source code has 1. */
function priorsOf(goal, paths) {
    const title = goalLines(goal)[0]?.text.slice(0, 200) ?? '';
    const priors = new Map(Object.entries(PRIORS).map(([role, [usual, about]]) => [role, about?.test(title) ? ASKED_FOR : usual]));
    return new Float64Array(rolesOf(paths).map(role => priors.get(role) ?? 1));
}

;// CONCATENATED MODULE: ./src/context/boundaries.ts
// Where words and definitions start and end, read from bytes: this runs for every match in a repository.
const LOWER = 1;
const UPPER = 2;
const DIGIT = 4;
const UNDERSCORE = 8;
const FOREIGN = 16;
const LETTER = LOWER | UPPER;
const NAME = LETTER | DIGIT | UNDERSCORE;
const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
    const index = [/[a-z]/, /[A-Z]/, /\d/, /_/, /[\x80-\xff]/].findIndex(kind => kind.test(String.fromCharCode(byte)));
    return index < 0 ? 0 : 1 << index;
});
const [SPACE, NEWLINE, STAR, OPEN, CLOSE, EQUALS, SEMICOLON, BRACE] = Buffer.from(' \n*()=;{');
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
const KEYWORDS = hashes('def cdef class function fn func fun interface trait enum type module object record define');
/** These define a name only at the start of a line: further in, they declare a local or use a type. */
const TOP_KEYWORDS = hashes('struct const let var static impl');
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
/** 2 when these bytes are the name in a definition, 1 when they are part of it, else 0. For any common language. */
function definedPart(bytes, start, end) {
    let first = start;
    let after = end;
    while (kindAt(bytes, first - 1) & NAME && start - first < 80)
        first--;
    while (kindAt(bytes, after) & NAME && after - end < 80)
        after++;
    if (!isDefinition(bytes, first, after))
        return 0;
    while (first < start && kindAt(bytes, first) === UNDERSCORE)
        first++;
    while (after > end && kindAt(bytes, after - 1) === UNDERSCORE)
        after--;
    return first === start && after === end ? 2 : 1;
}
function isDefinition(bytes, first, after) {
    const before = first === 0 ? NEWLINE : bytes[first - 1];
    const next = after < bytes.length ? bytes[after] : NEWLINE;
    if (before === NEWLINE)
        return (next === SPACE && bytes[after + 1] === EQUALS) || (next === OPEN && opensBody(bytes, after));
    if (before !== SPACE && before !== STAR)
        return false;
    let word = first - 1;
    while (kindAt(bytes, word - 1) === LOWER && first - word < 11)
        word--;
    const keyword = hash(bytes, word, first - 1);
    // In prose another word follows: "the class which".
    const prose = next === SPACE && kindAt(bytes, after + 1) === LOWER && kindAt(bytes, first) === LOWER;
    if (KEYWORDS.has(keyword))
        return !prose;
    if (next === OPEN)
        return opensBody(bytes, after) && !CONDITIONS.has(keyword);
    const onTop = word === 0 || bytes[word - 1] === NEWLINE || EXPORTS.has(hash(bytes, Math.max(0, word - 4), word - 1));
    return onTop && TOP_KEYWORDS.has(keyword);
}
const CONDITIONS = hashes('if while match switch in range');
/** How `export` and `pub` end. */
const EXPORTS = hashes('ort pub');
/** Whether the brackets that open here are followed by a body, as in C, Java, Go and JavaScript methods. */
function opensBody(bytes, open) {
    const limit = Math.min(bytes.length - 2, open + 300);
    let at = open + 1;
    while (at < limit && bytes[at] !== CLOSE)
        if (bytes[at++] === OPEN)
            return false;
    for (at++; at < limit; at++) {
        const byte = bytes[at];
        if (byte === BRACE)
            return true;
        if (byte === NEWLINE)
            return bytes[at + 1] === BRACE;
        if (byte === SEMICOLON || byte === CLOSE || byte === EQUALS)
            return false;
    }
    return false;
}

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
        for (let from = 0, row = 0; from < bytes.length; from += BLOCK) {
            const count = walk(automaton, bytes, from, Math.min(bytes.length, from + BLOCK), row, hits);
            row = hits[count];
            for (let hit = 0; hit < count; hit += 2) {
                const last = hits[hit];
                for (const term of automaton.endings[hits[hit + 1] / automaton.width])
                    scanner_confirm(bytes, last, term, lengths[term], onMatch);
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
function scanner_confirm(bytes, last, term, length, onMatch) {
    let start = last;
    for (let left = length - 1; left > 0;)
        if (!isSeparator(bytes[--start]))
            left--;
    // Short keys that span a gap are chance: "it em" is no "item".
    if (!startsWord(bytes, start) || (length < 6 && last - start >= length))
        return;
    const end = endOfWord(bytes, last + 1, length);
    if (end >= 0)
        onMatch(term, definedPart(bytes, start, end), start);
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
async function rankFiles(goal, snapshot, named) {
    const terms = termsOf(goal);
    const scan = createScanner(terms.map(term => term.key));
    const skimmed = await skimFiles(snapshot, terms);
    const paths = skimmed.map(file => file.path);
    const local = paths.map(path => path.slice(snapshot.prefix.length));
    const index = indexPaths(paths);
    const mentions = mentionsIn(goal, index);
    const priors = priorsOf(goal, local);
    const byPath = relative(pathScores(local, terms, scan), priors);
    const byRareWords = relative(new Float64Array(skimmed.map(file => file.rare)), priors);
    const matchesScope = (0,globs/* matchGlobs */.j)(named, snapshot.prefix);
    const candidates = skimmed.map(({ path, size }, position) => {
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
    const whyLeftOut = leavingOut(snapshot, candidates, named, mentions);
    for (const file of promising(candidates)) {
        file.scanned = scanFile(snapshot, file.path, scan);
        if (!file.scanned || (file.scanned.machineMade && whyLeftOut(file.path)))
            unfit.add(file);
    }
    const files = candidates.filter(file => !unfit.has(file));
    const scanned = files.filter(file => file.scanned);
    addEvidence(scanned, terms);
    favourSubstance(files);
    followLinks(files, scanned, snapshot, index, terms);
    if (named.length > 0)
        for (const file of files)
            if (!file.inScope)
                file.score *= OUT_OF_SCOPE;
    return { files: files.sort((a, b) => b.score - a.score), terms, scan, whyLeftOut };
}
/** What `estimateTokens` would say of the file, without reading it. */
function tokensOf(file) {
    return (0,tokens/* tokensInBytes */.H)(file.size);
}
function promising(files) {
    const cost = (file) => Math.min(file.size, searchable/* GLIMPSE_BYTES */.YT) + OPENING_COST;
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
/** More code has more to go wrong in it, and a stub has nothing. */
function favourSubstance(files) {
    for (const file of files)
        file.score *= Math.min(80, Math.max(1, file.size / 1000)) ** SIZE_POWER;
}
/** The best files pass some of their score on. A test that matches well counts in full here, for its subject's sake. */
function followLinks(files, scanned, snapshot, index, terms) {
    const keys = new Set(terms.filter(term => term.named).map(term => term.key));
    const pull = (file) => file.score / Math.sqrt(file.prior);
    const gains = new Map();
    for (const file of scanned.toSorted((a, b) => pull(b) - pull(a)).slice(0, FILES_FOLLOWED))
        for (const { path, strength } of linksFrom(file.path, snapshot, index, keys))
            gains.set(path, Math.max(gains.get(path) ?? 0, LINK_WEIGHT * strength * pull(file)));
    for (const file of files)
        file.score += gains.get(file.path) ?? 0;
}
function leavingOut(snapshot, files, named, mentions) {
    const machineMade = (path) => whyMachineMade(path, snapshot.glimpse(path)?.bytes ?? Buffer.of());
    // `src/**` does not name the bundle in src, but a glob that matches nothing else does.
    const naming = named
        .map(glob => (0,globs/* matchGlobs */.j)([glob], snapshot.prefix))
        .filter(matches => files.every(({ path }) => !matches(path) || machineMade(path)));
    return path => (mentions.get(path)?.byName || naming.some(matches => matches(path)) ? undefined : machineMade(path));
}

;// CONCATENATED MODULE: ./src/context/outline.ts




const MOST_TOKENS = 8000;
const FILES_WITH_NAMES = 40;
const NAMES_IN_A_FILE = 12;
const DEFINITION = /^[ \t]{0,8}(?:[a-z]+(?:\(\w+\))? ){0,3}(?:def|class|function\*?|fn|func(?: \([^)\n]*\))?|fun|interface|trait|enum|struct|type) (\w+)|^(?:export )?const (\w+) =|^ {0,4}(?:[\w<>[\],]+ \**){1,5}(\w+)\([^;\n]*$/gm;
/** The best files, one a line: path, size, and for the first of them the names they define. */
async function outline({ files, terms }, { snapshot, budget }) {
    const entries = await snapshot.read(files.slice(0, FILES_WITH_NAMES).map(file => file.path));
    const keys = new Set(terms.map(term => term.key));
    const limit = Math.min(budget, MOST_TOKENS);
    let room = limit - (0,tokens/* estimateTokens */.b)(`(and ${files.length} more)`);
    if (room < 0)
        return '';
    const lines = [];
    for (const file of files) {
        const entry = entries.get(file.path);
        if (entry && 'refused' in entry)
            continue;
        const names = entry && room > limit / 2 ? definedNames(entry.text, keys) : [];
        const access = snapshot.policy.whyNotEditable(file.path) ? ', read-only' : '';
        const line = `${listed(file.path)} (${tokensOf(file)} tokens${access})${names.length ? `: ${names.join(', ')}` : ''}`;
        room -= costOf(line);
        if (room < 0)
            return [...lines, `(and ${files.length - lines.length} more)`].join('\n');
        lines.push(line);
    }
    return lines.join('\n');
}
/** Those that share words with the goal come first. */
function definedNames(text, keys) {
    const names = new Set(Array.from(text.matchAll(DEFINITION), match => match[1] ?? match[2] ?? match[3] ?? ''));
    return [...names]
        .filter(name => name.length <= 60)
        .map(name => ({ name, shared: wordsOf(name).filter(word => keys.has(stem(word))).length }))
        .sort((a, b) => b.shared - a.shared)
        .slice(0, NAMES_IN_A_FILE)
        .map(({ name }) => name);
}

;// CONCATENATED MODULE: ./src/context/requests.ts


const MOST_REQUESTS = 100;
const MOST_FROM_FOLDER = 10;
/** Reads the paths that a model or a failure names: `path`, `path:12`, `path:10-200`, a folder, a path's end. */
async function resolveRequests(requests, snapshot, ranking) {
    const paths = await snapshot.paths();
    const known = new Set(paths);
    const wanted = new Map();
    const unavailable = [];
    const find = (written) => {
        const path = (0,patch_paths/* normalizePath */.Fd)(written);
        const exact = [path, snapshot.prefix + path].find(candidate => known.has(candidate));
        if (exact)
            return [exact];
        const local = path.startsWith(snapshot.prefix) ? path : snapshot.prefix + path;
        const hidden = (0,patch_paths/* unsafePath */.Kc)(written) ? undefined : snapshot.policy.whyHidden(local);
        if (hidden)
            return hidden;
        const inside = ranking.files.filter(file => file.path.startsWith(`${local}/`));
        if (inside.length > 0)
            return inside.slice(0, MOST_FROM_FOLDER).map(file => file.path);
        const close = indexPaths(paths.filter(other => other.endsWith(path.slice(path.lastIndexOf('/') + 1)))).closest(path);
        const fitting = close.paths.filter(other => other.endsWith(`/${path}`) || (isRooted(written) && `/${path}`.endsWith(`/${other}`)));
        if (fitting.length > 1)
            return `could be any of ${fitting.slice(0, 5).join(', ')}`;
        return fitting.length === 1 ? fitting : ((0,patch_paths/* unsafePath */.Kc)(written) ?? [local]);
    };
    for (const request of [...new Set(requests)].slice(0, MOST_REQUESTS)) {
        const { path: written, ranges } = known.has(request) ? { path: request, ranges: [] } : parseRequest(request);
        const found = find(written);
        if (typeof found === 'string')
            unavailable.push({ path: written, reason: found });
        else
            for (const path of found)
                wanted.set(path, { path, ranges: [...(wanted.get(path)?.ranges ?? []), ...ranges], weight: 1 });
    }
    return { wanted: [...wanted.values()], unavailable };
}
function isRooted(path) {
    return /^(?:[/\\]|[a-z]:)/i.test(path);
}
function parseRequest(request) {
    const bare = request.trim().replace(/^[`"']|[`"']$/g, '');
    const [, path, first, last] = /^(.+?)(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/.exec(bare) ?? [];
    if (path === undefined)
        return { path: bare, ranges: [] };
    const [from, to] = [Number(first), Number(last ?? first)];
    return { path, ranges: [[Math.min(from, to), Math.max(from, to)]] };
}

;// CONCATENATED MODULE: ./src/context/choose.ts




/** Sizes on disk overstate a file with CRLF, so files that seem to miss by this much are still tried. */
const BENEFIT_OF_DOUBT = 1.5;
const MOST_EXTRAS = 300;
/** Beside the model's choice go the first few files that score near the best, in case it passed over one. */
const BACKUP = { files: 3, share: 0.6 };
/** The weight of what was just asked for, against 1 for what was asked for before. */
const NEWLY_WANTED = 3;
const SURELY_MEANT = 0.5;
/** The whole repository if it fits. Otherwise the named files, the model's choice or the best-ranked ones. */
async function chooseContext(choosing) {
    const { goal, snapshot, budget, named } = choosing;
    const ranking = await rankFiles(goal, snapshot, named);
    const { files } = ranking;
    const everything = await fitWhole(files, { ranking, wanted: [], extra: pathsOf(files) }, choosing);
    if (everything)
        return everything;
    const inScope = files.filter(file => file.inScope);
    const best = likelyToFit(files, budget);
    const scoped = inScope.length > 0 && (await fitWhole(inScope, { ranking, wanted: want(inScope), extra: best }, choosing));
    if (scoped)
        return scoped;
    const selected = await selectFrom(ranking, choosing);
    const pointedAt = files.filter(({ mention }) => mention?.byName && mention.strength >= SURELY_MEANT);
    // At least one file that may be edited is always shown.
    const wanted = merge(selected, want([...pointedAt, ...inScope.slice(0, 1)]));
    const backup = files.slice(0, BACKUP.files).filter(file => file.score >= (files[0]?.score ?? 0) * BACKUP.share);
    const extra = selected.length > 0 ? pathsOf(backup) : best;
    return { ...(await fit({ ranking, wanted, extra }, choosing)), unavailable: [] };
}
/** The context of this plan, if it has all the needed files whole. */
async function fitWhole(needed, plan, fitting) {
    if (needed.reduce((sum, file) => sum + tokensOf(file), 0) > fitting.budget * BENEFIT_OF_DOUBT)
        return undefined;
    const context = await fit(plan, fitting);
    const missing = needed.filter(({ path }) => !context.shown.has(path) || context.partial.has(path));
    const entries = await fitting.snapshot.read(pathsOf(missing));
    return [...entries.values()].every(entry => 'refused' in entry) ? { ...context, unavailable: [] } : undefined;
}
async function selectFrom(ranking, choosing) {
    const { select, snapshot } = choosing;
    if (!select)
        return [];
    const { wanted } = await resolveRequests(await select(await outline(ranking, choosing)), snapshot, ranking);
    const entries = await snapshot.read(pathsOf(wanted));
    return wanted.filter(({ path }) => 'text' in (entries.get(path) ?? {}) && !ranking.whyLeftOut(path));
}
/** Adds files, or regions of them. What was only ranked gives way first. */
async function widenContext(context, widening) {
    const { ranking, wanted, extra } = context.plan;
    const asked = await resolveRequests(widening.paths, widening.snapshot, ranking);
    const added = asked.wanted.map(file => ({ ...file, weight: NEWLY_WANTED }));
    const earlier = wanted.filter(file => context.shown.has(file.path)).map(file => ({ ...file, weight: 1 }));
    const kept = extra.filter(path => context.shown.has(path));
    const widened = await fit({ ranking, wanted: merge(added, earlier), extra: kept }, widening);
    const refused = widened.unavailable.filter(({ path }) => added.some(file => file.path === path));
    return { ...widened, unavailable: [...asked.unavailable, ...refused] };
}
/** The same choice within a smaller budget. */
async function shrinkContext(context, fitting) {
    return { ...(await fit(context.plan, fitting)), unavailable: context.unavailable };
}
/** Enough of the best files to fill the budget even when the large ones are passed over. */
function likelyToFit(files, budget) {
    let room = budget * 2;
    const best = files.slice(0, MOST_EXTRAS).filter(file => (room -= Math.min(tokensOf(file), budget / 10)) >= 0);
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

// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
;// CONCATENATED MODULE: ./src/context/snapshots.ts


/** Files that are not on disk, by their paths. */
function memorySnapshot(files, policy) {
    const texts = new Map(Object.entries(files));
    const source = (0,patch.memorySource)(files);
    const whyHidden = (path) => policy.whyHidden(path) ?? ((0,searchable/* holdsPrivateKey */.jc)(texts.get(path) ?? '') ? 'holds a private key' : undefined);
    return {
        prefix: '',
        policy,
        paths: async () => [...texts.keys()].filter(path => !whyHidden(path)).sort(),
        glimpse: path => (0,searchable/* glimpseOf */.lA)(texts.get(path) ?? ''),
        async read(paths) {
            const entries = await source.read(paths);
            for (const path of paths) {
                const refused = whyHidden(path);
                if (refused)
                    entries.set(path, { refused });
            }
            return entries;
        },
    };
}
/** The snapshot as it is after these changes. */
function overlay(snapshot, files) {
    const changed = new Map(files.map(file => [file.path, file.after]));
    return {
        prefix: snapshot.prefix,
        policy: snapshot.policy,
        async paths() {
            const untouched = (await snapshot.paths()).filter(path => !changed.has(path));
            return [...untouched, ...[...changed.keys()].filter(path => changed.get(path))].sort();
        },
        glimpse: path => (changed.has(path) ? (0,searchable/* glimpseOf */.lA)(changed.get(path)?.text ?? '') : snapshot.glimpse(path)),
        async read(paths) {
            const entries = await snapshot.read(paths.filter(path => !changed.has(path)));
            for (const path of paths) {
                const after = changed.get(path);
                if (after)
                    entries.set(path, after);
            }
            return entries;
        },
    };
}

;// CONCATENATED MODULE: ./src/context/index.ts






/***/ }),

/***/ 3515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YT: () => (/* binding */ GLIMPSE_BYTES),
/* harmony export */   jc: () => (/* binding */ holdsPrivateKey),
/* harmony export */   lA: () => (/* binding */ glimpseOf)
/* harmony export */ });
const GLIMPSE_BYTES = 512 * 1024;
const BEGIN = '-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----';
// A header alone is what a parser or a manual has. A key has a body too, perhaps inside a string literal.
const PRIVATE_KEY = new RegExp([
    String.raw `^\s*${BEGIN}`,
    String.raw `${BEGIN}[^]{0,200}?[A-Za-z0-9+/]{40}`,
    String.raw `${BEGIN}(?:\\[nr]|[\s\w+/=-]){16,200}?-----END`,
    String.raw `^PuTTY-User-Key-File-\d`,
    'AGE-SECRET-KEY-1[0-9A-Z]{50}',
].join('|'));
function holdsPrivateKey(text) {
    return PRIVATE_KEY.test(text);
}
function glimpseOf(text) {
    return { bytes: Buffer.from(text.slice(0, GLIMPSE_BYTES)), size: Buffer.byteLength(text) };
}


/***/ }),

/***/ 5330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ parseChangeReply)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5459);


const CUT_OFF = 'The reply ended before its first change was complete. Answer again, with fewer and smaller changes.';
const NOT_CLOSED = 'The change has no diff that ends in </diff>, so it may be incomplete. Answer again, closing every tag.';
function parseChangeReply({ text: raw, cutOff }) {
    const text = raw.replaceAll('\r\n', '\n');
    const blocks = blocksIn(text);
    if (blocks.length > 0) {
        const last = blocks.at(-1);
        // A cut-off change may have had more diffs to come, so only its closing tag proves it whole.
        const unfinished = last && (last.broken || (cutOff && !last.closed)) ? last : undefined;
        const drafts = blocks.filter(block => block !== unfinished).map(toDraft);
        if (drafts.length === 0)
            return { problem: cutOff ? CUT_OFF : NOT_CLOSED };
        if (drafts.some(draft => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(draft.edit))) {
            return { value: { kind: 'changes', drafts, unfinished: unfinished && toDraft(unfinished) } };
        }
        return { problem: 'No <change> holds a diff. Put one, with its --- and +++ lines, between <diff> and </diff>.' };
    }
    if ((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(text)) {
        return cutOff
            ? { problem: CUT_OFF }
            : { value: { kind: 'changes', drafts: [toDraft({ fields: {}, diffs: [text] })] } };
    }
    const paths = /<need-files>([^]*?)<\/need-files>/i.exec(text)?.[1]?.split('\n').map(barePath).filter(Boolean);
    if (paths?.length)
        return { value: { kind: 'need-files', paths } };
    const nothing = /<no-change>([^]*?)<\/no-change>|<no-change\s*\/>/i.exec(text);
    if (nothing)
        return { value: { kind: 'no-change', reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(nothing[1] ?? ''), 500) } };
    return { problem: cutOff ? CUT_OFF : 'The reply holds no <change> with a diff, no <no-change> and no <need-files>.' };
}
function barePath(line) {
    return line.trim().replace(/^[-*]\s+|[`"]/g, '');
}
function toDraft({ fields, diffs }) {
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
    const opening = /<change(?:\s[^<>\n]*)?>(?=\s*(?:<[\w-]+>|$))/gi;
    for (let end = 0, match; (match = opening.exec(text));) {
        // Within a bare diff or a SEARCH block, the tag is a line of some file.
        const before = text.slice(end, match.index);
        const inSearch = before.lastIndexOf('<<<<< SEARCH') > before.lastIndexOf('>>>>> REPLACE');
        const isContent = inSearch || (!before.endsWith('\n') && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(before));
        if (isContent && blocks.length === 0)
            break;
        if (isContent)
            continue;
        const block = { fields: {}, diffs: [] };
        end = opening.lastIndex = readBlock(text, opening.lastIndex, block);
        blocks.push(block);
    }
    return blocks;
}
/** Fills the block from the tags that follow, and returns where it ends. */
function readBlock(text, from, block) {
    const next = /<(\/?)([\w-]+)(?:\s[^<>\n]*)?>/g;
    next.lastIndex = from;
    for (let match; (match = next.exec(text));) {
        const [, slash, written = ''] = match;
        const name = written.toLowerCase();
        if (name === 'change') {
            block.closed = Boolean(slash);
            return slash ? next.lastIndex : match.index;
        }
        if (slash)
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
    const closing = /[ \t]*<\/diff>\s*(?:<\/change>\s*)?$|[ \t]*<\/diff>\s*<\/change>\s*(?=\n<change>)/.exec(body);
    return closing ? from + closing.index : end;
}


/***/ }),

/***/ 5724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cM: () => (/* binding */ generate),
/* harmony export */   rv: () => (/* binding */ contextBudget),
/* harmony export */   uT: () => (/* binding */ askForChanges),
/* harmony export */   vC: () => (/* binding */ generateRequest)
/* harmony export */ });
/* harmony import */ var _context_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6249);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _core_tokens_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1129);
/* harmony import */ var _change_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5330);






const MAX_FILE_REQUESTS = 2;
const MAX_SHRINKS = 3;
/** The share of a request left free, so that feedback can follow the same files. */
const RESERVE = 0.1;
const SMALLEST_CONTEXT = 100;
function generateRequest(prompts, goal, { text }, history = '') {
    return { system: prompts.system('generate'), user: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(text, history, (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('goal', {}, goal)) };
}
/** The tokens that the files of a request may take. */
function contextBudget(prompts, goal, contextTokens, history = '') {
    const { system, user } = generateRequest(prompts, goal, { text: '' }, history);
    const overhead = (0,_core_tokens_js__WEBPACK_IMPORTED_MODULE_5__/* .estimateTokens */ .b)(system + user);
    const budget = Math.floor((contextTokens - overhead) * (1 - RESERVE));
    if (budget >= SMALLEST_CONTEXT)
        return budget;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`context-tokens is ${contextTokens}, and the prompt and the goal alone take about ${overhead}. Raise it.`);
}
function generate(asker, brief) {
    return askForChanges(asker, 'generate', brief, '');
}
/** Asks for changes, showing more files when the model needs them, and fewer when they overflow its window. */
async function askForChanges(asker, step, brief, task) {
    const { goal, history, snapshot, images } = brief;
    let { context } = brief;
    let limit = asker.contextTokens;
    for (let fileRequests = 0, shrinks = 0;;) {
        const tail = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(unavailable(context), task);
        const size = () => {
            const { system, user } = generateRequest(asker.prompts, goal, context, history);
            return (0,_core_tokens_js__WEBPACK_IMPORTED_MODULE_5__/* .estimateTokens */ .b)(system + (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(user, tail));
        };
        const room = () => (0,_core_tokens_js__WEBPACK_IMPORTED_MODULE_5__/* .estimateTokens */ .b)(context.text) + limit - size() - 1;
        if (size() > limit) {
            if (room() < 0)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ContextOverflow */ .G1(`The ${step} request does not fit in ${limit} tokens, even with no files.`, 0.5);
            context = await (0,_context_index_js__WEBPACK_IMPORTED_MODULE_0__/* .shrinkContext */ .FF)(context, { goal, snapshot, budget: room() });
        }
        const { system, user } = generateRequest(asker.prompts, goal, context, history);
        const parse = fileRequests < MAX_FILE_REQUESTS ? _change_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .parseChangeReply */ .k : parseLastReply;
        try {
            const reply = await asker.model.ask({
                step,
                role: 'write',
                system,
                user: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(user, tail),
                images,
                acceptsCutOff: true,
                parse,
            });
            if (reply.kind !== 'need-files')
                return { reply, context };
            fileRequests++;
            asker.notify({ type: 'step', step, message: `The model asked for ${reply.paths.join(', ')}` });
            context = await (0,_context_index_js__WEBPACK_IMPORTED_MODULE_0__/* .widenContext */ .rk)(context, {
                goal,
                snapshot,
                budget: Math.floor(room() * (1 - RESERVE)),
                paths: reply.paths,
            });
        }
        catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ContextOverflow */ .G1) || ++shrinks > MAX_SHRINKS)
                throw error;
            limit = Math.floor(size() * error.fits);
            if (room() < SMALLEST_CONTEXT)
                throw error;
            asker.notify({ type: 'warning', message: `${error.message} Trying again with about ${limit} tokens.` });
        }
    }
}
function parseLastReply(reply) {
    const parsed = (0,_change_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .parseChangeReply */ .k)(reply);
    if ('problem' in parsed || parsed.value.kind !== 'need-files')
        return parsed;
    return { problem: 'No more files can be shown. Answer with changes to the files that you have, or with <no-change>.' };
}
function unavailable({ unavailable: files }) {
    return files.length > 0
        ? (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('unavailable', {}, files.map(({ path, reason }) => `${path} ${reason}`).join('\n'))
        : '';
}


/***/ })

};
