// Calls the host, and fails unless the request and the answer are as its OpenAPI document says.
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020";
import { expect } from "vitest";
import type { Host } from "../fixtures/host";

interface Parameter {
  name?: string;
  $ref?: string;
}

interface Operation {
  parameters?: Parameter[];
  security?: object[];
  requestBody?: { content: object };
  responses: Record<string, { content?: object }>;
}

export const DOCUMENT: { paths: Record<string, Record<string, Operation>> } = JSON.parse(
  readFileSync("../docs/openapi.json", "utf8"),
);

/** The document leaves room for later releases' fields. Here one that it does not name is a mistake. */
function closed(_key: string, value: Record<string, unknown> | null): unknown {
  const isRecord = value?.type === "object" && value.properties && !value.properties.files;
  return isRecord ? { additionalProperties: false, ...value } : value;
}

const ajv = new Ajv({ strictTypes: false });
ajv.addVocabulary(Object.keys(DOCUMENT));
ajv.addSchema(JSON.parse(JSON.stringify(DOCUMENT), closed), "api");

function check(value: unknown, ...place: string[]): void {
  const steps = [...place, "content", "application/json", "schema"];
  const pointer = steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/");
  if (!ajv.validate(`api#/${pointer}`, value))
    throw new Error(`${place.join(" ")}: ${JSON.stringify(ajv.errors)}`);
}

export class DescribedHost {
  /** The paths that have given their own answer, and not only refusals. */
  readonly answered = new Set<string>();

  constructor(private readonly host: Host) {}

  /** Gives the answer's JSON, and fails on a refusal. */
  async call(target: string, token?: string, body?: object) {
    const { status, answer } = await this.exchange(target, token, body);
    if (status >= 400) throw new Error(`${target}: ${answer.message}`);
    return answer;
  }

  /** Gives the status and the error, as in "409 late". */
  async refusal(target: string, token?: string, body?: object): Promise<string> {
    const { status, answer } = await this.exchange(target, token, body);
    return `${status} ${answer.error}`;
  }

  private async exchange(target: string, token?: string, body?: object) {
    const url = new URL(`http://127.0.0.1:${this.host.port}/api/${target}`);
    const path = url.pathname.replace(/(?<=\/tables\/)\w+/, "{code}");
    const method = body ? "post" : "get";
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(url, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    const type = response.headers.get("Content-Type") ?? "";
    const text = await response.text();
    const answer = type === "application/json" ? JSON.parse(text) : text;
    if (!response.ok) {
      check(answer, "components", "responses", "Refusal");
      return { status: response.status, answer };
    }

    const operation = DOCUMENT.paths[path][method];
    const parameters = operation.parameters?.map((each) => each.name ?? each.$ref?.split("/").at(-1));
    for (const name of url.searchParams.keys()) expect(parameters, path).toContain(name);
    if (token) expect(operation.security, path).toBeDefined();
    else expect(operation.security ?? [{}], path).toContainEqual({});
    if (body instanceof Blob) expect(operation.requestBody?.content, path).toHaveProperty([body.type]);
    else if (operation.requestBody) check(body, "paths", path, method, "requestBody");
    expect(Object.keys(operation.responses[response.status].content ?? {}), path).toEqual(text ? [type] : []);
    if (type === "application/json") check(answer, "paths", path, method, "responses", `${response.status}`);
    this.answered.add(path);
    return { status: response.status, answer };
  }
}
