<worksheet><dimension ref="A1:C4"/><cols><col min="1" max="2" width="9" style="1"/></cols><sheetData>
<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row>
<row r="2"><c r="A2" s="1"><v>7</v></c><c r="B2" t="inlineStr"><is><t>Ada &amp; Bo</t></is></c><c r="C2" s="2"><v>45000.5</v></c></row>
<row><c t="n"><v>8</v></c><c t="str"><f t="shared" si="0" ref="B3:B4">A1</f><v>张伟</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c t="d"><v>2026-01-01</v></c></row>
</sheetData></worksheet>

<sst uniqueCount="2"><si><t xml:space="preserve">学号_x0020_</t></si><si><r><rPr><b/><sz val="11"/><color rgb="FF000000"/></rPr><t>姓名</t></r><rPh><t>x</t></rPh></si></sst>

<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="[Red][h]:mm;&quot;d&quot;"/></numFmts>
<fonts><font><sz val="11"/><color theme="1" tint="0.5"/></font></fonts><fills><fill><patternFill patternType="solid"><fgColor indexed="9"/><bgColor rgb="FFAA00"/></patternFill></fill></fills>
<borders><border><left style="thin"><color rgb="FF112233"/></left></border></borders>
<cellXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/><xf numFmtId="164"><alignment indent="1" textRotation="90"/></xf><xf numFmtId="165"/></cellXfs></styleSheet>

<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><workbookPr date1904="1"/>
<sheets><sheet name="Old" state="hidden" r:id="rId1"/><sheet name="7B" r:id="rId1"/></sheets><definedNames><definedName name="n">A1</definedName></definedNames></workbook>

<Relationships><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>

<Relationships><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>
