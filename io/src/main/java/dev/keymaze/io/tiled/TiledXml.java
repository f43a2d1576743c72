package dev.keymaze.io.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Parses a {@code .tmx}, {@code .tsx} or {@code .tx} file. No entity is expanded and nothing outside the file is opened. */
final class TiledXml extends DefaultHandler2 {
    private static final int PIECE = 1 << 16;

    /** The same on every JDK. Entities need no limit, since only XML's own five are let through. */
    private static final Map<String, String> LIMITS = Map.of(
            "jdk.xml.maxGeneralEntitySizeLimit", "0",
            "jdk.xml.totalEntitySizeLimit", "0",
            "jdk.xml.elementAttributeLimit", "10000");

    private final MapSource source;
    private final Deque<TiledElement> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();

    /** Layer data is kept in pieces, so that a large layer is never copied to make room. */
    private final List<ByteSource> pieces = new ArrayList<>();

    private @Nullable Locator locator;

    private TiledXml(MapSource source) {
        this.source = source;
        open.push(new TiledElement(source, "file", source::error));
    }

    static TiledElement parse(MapSource source) {
        TiledXml handler = new TiledXml(source);
        InputStream bytes = source.openStream(source.start(), source.end());
        try {
            handler.newParser().parse(new InputSource(new InputStreamReader(bytes, UTF_8)), handler);
        } catch (SAXParseException e) {
            throw source.error(
                    Math.max(1, e.getLineNumber()),
                    Math.max(1, e.getColumnNumber()),
                    "this is not valid XML: " + e.getMessage());
        } catch (SAXException | IOException e) {
            throw handler.error("this is not valid XML");
        }
        return handler.open.element().children.get(0);
    }

    private SAXParser newParser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            // Old versions of Tiled name a DTD by its URL, so a document type is skipped and not refused.
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
            parser.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            for (Map.Entry<String, String> limit : LIMITS.entrySet()) {
                parser.setProperty(limit.getKey(), limit.getValue());
            }
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("the JDK's XML parser cannot be set up", e);
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        skippedEntity(name);
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        skippedEntity(name);
    }

    @Override
    public void skippedEntity(String name) {
        throw error("the XML entity " + Words.quoted(name) + " is refused: entities are never resolved");
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) {
        if (open.size() > Json.MAX_DEPTH) {
            throw error("the XML is nested deeper than the limit of " + Json.MAX_DEPTH + " levels");
        }
        Locator place = Objects.requireNonNull(locator);
        int line = place.getLineNumber();
        int column = Math.max(1, place.getColumnNumber() - 1);
        TiledElement element = new TiledElement(source, tag, reason -> source.error(line, column, reason));
        for (int i = 0; i < attributes.getLength(); i++) {
            element.attributes.put(attributes.getQName(i), attributes.getValue(i));
        }
        if (tag.equals("tile") && holdsTiles(open.element().tag)) {
            // The oldest encoding, an element for each tile, becomes CSV.
            text.append(element.attributes.getOrDefault("gid", "0")).append(',');
        } else {
            // Only an element with no children has text that matters.
            text.setLength(0);
            open.element().children.add(element);
        }
        if (open.size() == 1 && tag.equals("map")) {
            TiledMap.statedBounds(element);
        }
        open.push(element);
    }

    @Override
    public void characters(char[] characters, int from, int length) {
        String tag = open.element().tag;
        if (holdsTiles(tag) || tag.equals("property")) {
            text.append(characters, from, length);
        }
        if (holdsTiles(tag) && text.length() >= PIECE) {
            endPiece();
        }
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        TiledElement element = open.pop();
        if (holdsTiles(tag)) {
            endPiece();
            element.content = pieces.isEmpty() ? null : ByteSource.concat(List.copyOf(pieces));
            pieces.clear();
        } else if (tag.equals("property")) {
            String value = takeText();
            // White space alone is only the layout round members or items.
            element.attributes.putIfAbsent("value", value.isBlank() ? "" : value);
        }
    }

    private static boolean holdsTiles(String tag) {
        return tag.equals("data") || tag.equals("chunk");
    }

    private void endPiece() {
        String piece = takeText();
        if (!pieces.isEmpty() || !piece.isBlank()) {
            pieces.add(ByteSource.wrap(piece.getBytes(UTF_8)));
        }
    }

    private String takeText() {
        String taken = text.toString();
        text.setLength(0);
        return taken;
    }

    private MapFileException error(String reason) {
        return locator == null || locator.getLineNumber() < 1
                ? source.error(reason)
                : source.error(locator.getLineNumber(), locator.getColumnNumber(), reason);
    }
}
