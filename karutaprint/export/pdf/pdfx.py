"""What makes a file PDF/X: X-1a without a profile, X-4 with one."""

from html import escape
from uuid import UUID

from karutaprint.export.pdf.objects import PdfFile, string
from karutaprint.model.drawing.document import Document, Press

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about=""
  xmlns:dc="http://purl.org/dc/elements/1.1/"
  xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
  xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/"
  xmlns:xmp="http://ns.adobe.com/xap/1.0/"
  xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
{creator}
<pdf:Producer>{producer}</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>uuid:{id}</xmpMM:DocumentID>
<xmpMM:InstanceID>uuid:{id}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


def version(press: Press) -> tuple[int, int]:
    return (1, 6) if press.profile else (1, 3)


def info_entries(file: PdfFile, press: Press) -> dict[str, object]:
    date = "(D:{:04}{:02}{:02}{:02}{:02}{:02}Z)".format(*file.date)
    entries: dict[str, object] = {"CreationDate": date, "ModDate": date, "Trapped": "/False"}
    if press.profile:
        return entries | {"GTS_PDFXVersion": "(PDF/X-4)"}
    return entries | {"GTS_PDFXVersion": "(PDF/X-1:2001)", "GTS_PDFXConformance": "(PDF/X-1a:2001)"}


def catalog_entries(
    file: PdfFile, document: Document, press: Press, producer: str
) -> dict[str, object]:
    intent: dict[str, object] = {"Type": "/OutputIntent", "S": "/GTS_PDFX"}
    if not press.profile:
        intent |= {
            "OutputConditionIdentifier": "(JC200103)",
            "OutputCondition": "(Japan Color 2001 Coated)",
            "RegistryName": "(http://www.color.org)",
            "Info": "(Japan Color 2001 Coated)",
        }
        return {"OutputIntents": [intent]}
    intent |= {
        "OutputConditionIdentifier": "(Custom)",
        "Info": string(press.name),
        "DestOutputProfile": file.add_stream(press.profile, {"N": 4}),
    }
    author = (
        f"<dc:creator><rdf:Seq><rdf:li>{escape(document.author)}</rdf:li></rdf:Seq></dc:creator>"
    )
    xmp = _XMP.format(
        title=escape(document.title),
        creator=author if document.author else "",
        producer=producer,
        date="{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z".format(*file.date),
        id=UUID(file.identifier()),
    )
    metadata = file.add_encoded(xmp.encode(), {"Type": "/Metadata", "Subtype": "/XML"})
    return {"OutputIntents": [intent], "Metadata": metadata}
