// Packs one self-contained page as a SCORM 1.2 course.
import { strToU8, zipSync } from "fflate";
import { asFile, NOTICES } from "../licences/notices.mjs";

const PAGE = "index.html";

// An LMS ties learners' records to these identifiers, so they must not change between versions.
const MANIFEST = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="dungeon-game" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="dungeon-game-course">
    <organization identifier="dungeon-game-course">
      <title>Dungeon Game</title>
      <item identifier="dungeon-game-practice" identifierref="dungeon-game-sco" isvisible="true">
        <title>Dungeon Game: practice</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="dungeon-game-sco" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
      <file href="${NOTICES}"/>
    </resource>
  </resources>
</manifest>
`;

/**
 * The zip's bytes. Its dates are fixed, so that the same page gives the same zip.
 * @type {(page: string, notices: string) => Uint8Array}
 */
export function packScorm(page, notices) {
  const files = { "imsmanifest.xml": strToU8(MANIFEST), [PAGE]: strToU8(page), [NOTICES]: strToU8(asFile(notices)) };
  return zipSync(files, { level: 9, mtime: new Date(2000, 0, 1) });
}
