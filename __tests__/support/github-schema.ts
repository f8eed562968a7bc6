// Holds the stand-in to GitHub's own descriptions of its API. Nothing is loaded or compiled before a request needs it.
import type { Ajv, ValidateFunction } from 'ajv'
import type { GraphQLSchema } from 'graphql'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { ApiReply, ApiRequest, Json } from './github.js'

const require = createRequire(import.meta.url)
const fixture = (name: string) => readFileSync(new URL(`../fixtures/github/${name}`, import.meta.url), 'utf8')

let description: { operations: Json[]; definitions: Json } | undefined
const rest = () => (description ??= JSON.parse(fixture('rest.json')))

let graphqlSchema: GraphQLSchema | undefined
export function loadGraphql() {
  const graphql: typeof import('graphql') = require('graphql')
  return { graphql, schema: (graphqlSchema ??= graphql.buildSchema(fixture('schema.graphql'))) }
}

/** What is wrong with a request. `pathname` is the whole path. */
export function checkRequest({ method, query, body }: ApiRequest, pathname: string): string[] {
  if (pathname.endsWith('/graphql')) return checkQuery(body)
  const operation = operationAt(method, pathname)
  if (!operation) return ['is not among the operations in scripts/github-schemas.mjs']
  const { properties } = operation.parameters
  const given = Object.entries({ ...Object.fromEntries(query), ...operation.inPath })
  const parameters = given.map(([name, text]) => [
    name,
    resolve(properties[name] ?? {}).type === 'integer' ? Number(text) : text,
  ])
  return [
    ...mismatches(operation.parameters, Object.fromEntries(parameters), 'parameters'),
    ...(operation.body ? mismatches(operation.body, body ?? {}, 'request') : body ? ['takes no body'] : []),
  ]
}

/** A successful reply with every required field that it lacks filled in, and what is wrong with it even so. */
export function completeReply({ method }: ApiRequest, pathname: string, reply: ApiReply) {
  const { status = 200 } = reply
  const schema = operationAt(method, pathname)?.replies
  if (!schema || status >= 300) return { reply, problems: [] }
  if (!schema[status]) return { reply, problems: status in schema ? [] : [`is never answered with ${status}`] }
  const body = fill(schema[status], reply.body)
  return { reply: { ...reply, body }, problems: mismatches(schema[status], body, 'reply') }
}

function checkQuery({ query, variables = {} }: Json): string[] {
  const { graphql, schema } = loadGraphql()
  const document = graphql.parse(query)
  const declared = graphql.getOperationAST(document)?.variableDefinitions ?? []
  const { errors = [] } = graphql.getVariableValues(schema, declared, variables)
  return [...graphql.validate(schema, document), ...errors].map(({ message }) => message)
}

function operationAt(method: string, pathname: string) {
  for (const operation of rest().operations.filter(each => each.method === method)) {
    const match = new RegExp(`^(?:/api/v3)?${operation.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(pathname)
    if (match) return { ...operation, inPath: match.groups }
  }
  return undefined
}

let ajv: Ajv | undefined
const validators = new Map<Json, ValidateFunction>()

function mismatches(schema: Json, value: Json, name: string): string[] {
  // An empty list is common, and needs no schema of its items compiled.
  if (schema.type === 'array' && value?.length === 0 && Array.isArray(value)) return []
  const quick = { meta: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }
  ajv ??= new (require('ajv').Ajv)({ ...quick, strict: false, validateFormats: false, allErrors: true }).addSchema(
    { definitions: rest().definitions },
    'github',
  )
  if (!validators.has(schema)) validators.set(schema, ajv.compile(schema))
  const validate = validators.get(schema)!
  const errors = validate(value) ? [] : validate.errors!
  return [
    ...errors.map(({ instancePath, message }) => `${name}${instancePath} ${message}`),
    ...undeclared(schema, value, name).map(path => `${path} is not a field that GitHub describes`),
  ]
}

/** The schemas allow any further field, which would let a misspelt or an invented one through. */
function undeclared(schema: Json, value: Json, path: string): string[] {
  if (typeof value !== 'object' || value === null) return []
  const { properties, required, items = {}, additionalProperties } = shape(schema, value)
  if (Array.isArray(value)) return value.flatMap((item, index) => undeclared(items, item, `${path}/${index}`))
  if (additionalProperties || Object.keys(properties).length === 0) return []
  return Object.keys(value).flatMap(key => {
    if (key in properties) return undeclared(properties[key], value[key], `${path}/${key}`)
    return required.includes(key) ? [] : [`${path}/${key}`]
  })
}

const BY_FORMAT = { 'date-time': '2026-01-01T00:00:00Z', uri: 'http://127.0.0.1/' }
const BY_TYPE = { string: '', integer: 1, number: 1, boolean: false, array: [], object: {}, null: null }

function fill(schema: Json, given: Json): Json {
  const { type = 'object', format, enum: choices, properties, required, items = {} } = shape(schema, given)
  const value = given !== undefined ? given : (choices?.[0] ?? BY_FORMAT[format] ?? BY_TYPE[type])
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(item => fill(items, item))
  const keys = [...Object.keys(value).filter(key => value[key] !== undefined), ...required]
  return Object.fromEntries([...new Set(keys)].map(key => [key, fill(properties[key] ?? {}, value[key])]))
}

function resolve(schema: Json): Json {
  return schema.$ref ? resolve(rest().definitions[schema.$ref.split('/').at(-1)]) : schema
}

/** A schema as one plain object: its `allOf` merged, with the alternative that suits the value best. */
function shape(reference: Json, value: Json): Json {
  const { allOf = [], oneOf, anyOf = oneOf ?? [], ...own } = resolve(reference)
  const misfit = ({ type = 'object', properties }: Json) => {
    if (value === undefined || value === null) return type === 'null' ? 0 : 1
    if (type !== (Array.isArray(value) ? 'array' : typeof value)) return type === 'null' ? 1001 : 1000
    const fits = (key: string) => key in properties && (properties[key].enum?.includes(value[key]) ?? true)
    return Object.keys(value).filter(key => !fits(key)).length
  }
  const best = anyOf.map(each => shape(each, value)).sort((a, b) => misfit(a) - misfit(b))
  const parts = [own, ...allOf.map(each => shape(each, value)), ...best.slice(0, 1)]
  return Object.assign({}, ...parts, {
    properties: Object.assign({}, ...parts.map(part => part.properties)),
    required: parts.flatMap(part => part.required ?? []),
  })
}
