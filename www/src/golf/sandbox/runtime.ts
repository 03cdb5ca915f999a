// What a sandbox needs in order to run one language.

import type { Language } from '../../screens/puzzle/golf-language';

export interface Runtime {
  script: string;
  files: ArrayBuffer[];
}

/** Why a language cannot run here, if that is known without trying to fetch it. */
export function whyUnavailable(language: Language): 'single file' | 'disk' | undefined {
  if (language === 'javascript') return undefined;
  if (IS_SINGLE_FILE) return 'single file';
  return location.protocol === 'file:' ? 'disk' : undefined;
}

/** The files are compressed by the build, so that their size is known and no host need compress them. */
export async function fetchRuntime(language: Language, onProgress: (bytes: number) => void): Promise<Runtime> {
  if (language === 'javascript') return { script: JAVASCRIPT_WORKER, files: [] };
  let bytes = 0;
  const download = async ({ name }: { name: string }): Promise<ArrayBuffer> => {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counted = new TransformStream({
      transform(chunk, stream) {
        bytes += chunk.length;
        onProgress(bytes);
        stream.enqueue(chunk);
      },
    });
    const inflated = response.body?.pipeThrough(counted).pipeThrough(new DecompressionStream('deflate'));
    return new Response(inflated).arrayBuffer();
  };
  const [script, ...files] = await Promise.all(RUNTIMES[language]?.files.map(download) ?? []);
  return { script: new TextDecoder().decode(script), files };
}
