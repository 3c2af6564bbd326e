/** As bytes and not as a stream, so that the server's MIME type does not matter. */
export async function download(file: URL): Promise<ArrayBuffer> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}
