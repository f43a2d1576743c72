package dev.keymaze.io.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Maps;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

class PictureTest {
    private static final String XLINK = "http://www.w3.org/1999/xlink";
    private static final Pattern COMMAND = Pattern.compile("([A-Za-z])(-?\\d+)(?:,(-?\\d+))?");

    private record Point(int x, int y) {
        Position cell() {
            return Position.ofXY(x / Drawing.CELL, y / Drawing.CELL);
        }
    }

    @Test
    void theLineOfAnyWalkPassesThroughItsCellsInOrder() {
        RandomMaps.everything().stream(150).forEach(maze -> {
            List<Position> walk = randomWalk(maze);
            Map<Integer, Point> points =
                    points(parse(Picture.of(maze).withRoute(walk).toSvg()));
            assertThat(Maps.transformValues(points, Point::cell)).isEqualTo(withoutHandOvers(maze, walk));
        });
    }

    @Test
    void eachPassAlongACorridorHasItsOwnLane() {
        List<Position> route = along(3, 2, 1, 2, 3, 4, 5, 4, 3, 2);
        Maze maze = row(Cell.key("a"), Cell.EXIT, Cell.START, Cell.FLOOR, Cell.key("b"));
        Collection<Point> points =
                points(parse(Picture.of(maze).withRoute(route).toSvg())).values();
        assertThat(points.stream().filter(point -> point.cell().column() == 2).map(Point::y))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void keysAreNumberedOnceEachInTheOrderPickedUp() {
        Maze maze = row(Cell.key("a"), Cell.START.and(Cell.key("c")), Cell.key("b"));
        Document order = parse("<g>" + layers(maze, along(2, 3, 2, 3, 2, 1)).keyOrder() + "</g>");
        assertThat(elements(order, "g").stream().filter(badge -> badge.hasAttribute("data-step")))
                .map(badge -> badge.getTextContent() + " at step " + badge.getAttribute("data-step"))
                .containsExactly("1st at step 0", "2nd at step 1", "3rd at step 5");
    }

    @Test
    void placesInTheOrderAreSpeltAsInEnglish() {
        assertThat(IntStream.of(4, 11, 12, 13, 21, 22, 23, 30))
                .map(place -> parse("<g>" + Badges.ordinal(place) + "</g>")
                        .getDocumentElement()
                        .getTextContent())
                .containsExactly("4th", "11th", "12th", "13th", "21st", "22nd", "23rd", "30th");
    }

    @Test
    void theLegendSaysWhatEachColourOfTheRouteMeans() {
        Maze maze = row(Cell.key("a"), Cell.START, Cell.EXIT);
        assertThat(texts(Picture.of(maze).withRoute(along(2, 1, 2, 3))))
                .endsWith(
                        "route, coloured as the key it leads to", "route after the last key", "1st", "order of pickup");
        assertThat(texts(Picture.of(maze).withRoute(along(2, 1)))).doesNotContain("route after the last key");
        assertThat(texts(Picture.of(maze).withRoute(along(2, 3)))).endsWith("start", "route");
    }

    @Test
    void aTeleportIsAnArcEvenToTheNextCell() {
        Maze maze = row(Cell.START, Cell.teleport("t"), Cell.landing("t").and(Cell.EXIT));
        assertThat(layers(maze, along(1, 2, 3)).line()).contains("d=\"M10,10 h20 m20,0\"", "stroke-dasharray");
        assertThat(texts(Picture.of(maze))).contains("teleport", "landing");
    }

    @Test
    void aDiagonalIsALineOnlyWhereItIsAStep() {
        MazeBuilder square = Maze.builder(2, 2)
                .set(1, 1, Cell.START.and(Cell.portal("p", 0)))
                .set(2, 2, Cell.EXIT.and(Cell.portal("p", 0)));
        Maze maze = square.build();
        List<Position> route = List.of(new Position(1, 1), new Position(2, 2));
        assertThat(layers(maze, route).line()).contains("M10,10 m20,20");
        assertThat(layers(maze.toBuilder().moves(Neighbourhood.KING).build(), route)
                        .line())
                .contains("M10,10 l20,20");
    }

    @Test
    void eachWalkerHasAColourAndAHandOverIsNotDrawn() {
        Maze maze = Maze.builder(1, 4)
                .walkers(2)
                .set(1, 1, Cell.START)
                .set(1, 3, Cell.START)
                .set(1, 4, Cell.EXIT)
                .build();
        Picture picture = Picture.of(maze).withRoute(along(1, 2, 3, 4));
        assertThat(stretches(parse(picture.toSvg())))
                .map(path -> ((Element) path.getParentNode()).getAttribute("stroke") + " " + path.getAttribute("d"))
                .containsExactly("#1a7fc4 M10,10 h20", "#009e73 M50,10 h20");
        assertThat(picture.toSvg()).doesNotContain("stroke-dasharray");
        assertThat(texts(picture)).endsWith("route of walker 1", "route of walker 2");
    }

    @Test
    void aKeyIsNumberedWhereItLiesAndNotIfItIsHeldAlready() {
        Maze team = Maze.builder(1, 9)
                .walkers(2)
                .set(1, 1, Cell.START)
                .set(1, 5, Cell.key("b"))
                .set(1, 9, Cell.START.and(Cell.key("a")))
                .build();
        assertThat(new Timeline(team.holding("b", 1), along(1, 2, 3, 4, 5)).pickups)
                .containsExactly(new Timeline.Pickup(0, new Position(1, 9)));
    }

    @Test
    void itemsAndLocksShowTheirCountsAndShareTheirNamesColour() {
        Maze maze = row(
                Cell.START,
                Cell.item("coin", 3),
                Cell.item("gem", 1),
                Cell.lock("coin", 2),
                Cell.lock("gem", 1, "never"),
                Cell.lock("gem", 4, "always"),
                Cell.EXIT);
        assertThat(looks(maze, "(item|lock) .*"))
                .containsExactly("#1a7fc4c+3", "#e69f00g", "#1a7fc4c−2", "#e69f00g≥1", "#e69f00g−4↻");
        assertThat(texts(Picture.of(maze)))
                .contains("lock coin (spends once)", "lock gem (spends nothing)", "lock gem (spends each time)");
    }

    @Test
    void whatWasTakenOrOpenedBeforePlayBeginsIsFaded() {
        Maze maze = row(
                Cell.START, Cell.item("coin", 1), Cell.lock("coin", 1), Cell.FLOOR, Cell.item("coin", 1), Cell.EXIT);
        assertThat(elements(parse(Picture.of(maze.after(along(1, 2, 3, 4))).toSvg()), "use"))
                .filteredOn(use -> use.getAttribute("class").equals("km-spent"))
                .map(use -> use.getAttribute("x"))
                .containsExactly("30", "50");
    }

    @Test
    void aJumpIsADashedArcAndNotALine() {
        Maze maze = row(Cell.START.and(Cell.portal("p", 0)), Cell.WALL, Cell.EXIT.and(Cell.portal("p", 0)));
        assertThat(layers(maze, along(1, 3)).line()).contains("d=\"M10,10 m40,0\"", "stroke-dasharray");
    }

    /** Batik, for one, knows no plain {@code href}. */
    @Test
    void iconsAreLinkedAsSvg11Requires() {
        Document svg = parse(Picture.of(row(Cell.START, Cell.EXIT)).toSvg());
        assertThat(elements(svg, "use"))
                .map(use -> use.getAttributeNS(XLINK, "href"))
                .containsExactly("#km-0", "#km-1");
    }

    @Test
    void anIllegalRouteIsRefused() {
        Picture picture = Picture.of(row(Cell.START, Cell.WALL, Cell.EXIT)).withRoute(along(1, 2, 3));
        assertThatIllegalArgumentException().isThrownBy(picture::toSvg);
    }

    @Test
    void namesGetDistinctTagsAndTheirOwnColours() {
        List<String> names = List.of("red", "ruby", "rubble", "rub", "rubric", "r", "10", "1", "Blue", "😀 key");
        Labels labels = new Labels(names, tag -> true);
        assertThat(names)
                .map(name -> labels.of(name).tag())
                .doesNotHaveDuplicates()
                .contains("10", "1", "😀");
        assertThat(labels.of("red").colour()).isEqualTo(Labels.Colour.RED);
        assertThat(labels.of("Blue").colour()).isEqualTo(Labels.Colour.BLUE);
    }

    @Test
    void aKeyAndItsDoorShareAColourAndATagThatOthersLack() {
        Maze maze = row(Cell.START, Cell.key("gilt"), Cell.key("iron"), Cell.door("gilt"), Cell.door("iron"));
        assertThat(looks(maze, "(key|door) .*")).containsExactly("#e69f00g", "#1a7fc4i", "#e69f00g", "#1a7fc4i");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<script>alert(1)</script>", "\"&%s]]>", "a\u0000\u001b\uffffb", "a\ud800b"})
    void usersTextStaysText(String text) {
        Maze maze = row(Cell.START, Cell.key(text)).toBuilder().name(text).build();
        Document svg = parse(Picture.of(maze)
                .withRoute(along(1, 2))
                .withNote(text)
                .withMark(along(2), text)
                .toSvg());
        String shown = text.replaceAll("[\\p{Cc}\\p{Cs}\\x{ffff}]", "\ufffd");
        assertThat(elements(svg, "script")).isEmpty();
        assertThat(elements(svg, "text")).map(Element::getTextContent).contains(shown, "key " + shown);
    }

    @Test
    void aPluginTypeIsDrawnByItsGlyphAndNamedInTheLegend() {
        CellType moss = new CellType() {
            @Override
            public String name() {
                return "moss";
            }

            @Override
            public void define(Feature feature, Rules rules) {
                rules.cost(2);
            }

            @Override
            public String glyph(Feature feature) {
                return "&";
            }
        };
        Document svg = parse(Picture.of(row(Cell.START, Cell.of(Feature.of(moss)), Cell.EXIT))
                .toSvg());
        assertThat(elements(svg, "text")).map(Element::getTextContent).contains("&", "moss");
    }

    @Test
    void aLargeMapsWallsAreABitmapOfAboutABitACell() throws IOException {
        int side = 600;
        Random random = new Random(1);
        MazeBuilder builder = Maze.builder(side, side + 1);
        for (int i = 0; i < side * side / 2; i++) {
            builder.set(1 + random.nextInt(side), 1 + random.nextInt(side + 1), Cell.WALL);
        }
        Maze maze = builder.set(1, 1, Cell.START).set(side, side, Cell.EXIT).build();
        String svg = Picture.of(maze).toSvg();
        assertThat(svg.length()).isLessThan(side * side / 4);
        assertThat(svg.substring(svg.indexOf("</style>")))
                .as("what SVG 1.1 lacks")
                .doesNotContain("pixelated");

        String address = elements(parse(svg), "image").get(0).getAttributeNS(XLINK, "href");
        byte[] png = Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1));
        BufferedImage mask = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(IntStream.range(0, side * (side + 1)).mapToObj(i -> Position.ofXY(i / side, i % side)))
                .allMatch(at -> maze.cellAt(at).equals(Cell.WALL) == (mask.getRGB(at.x(), at.y()) == 0xffffffff));
    }

    @Test
    void aTypeThatCoversALargeMapIsATintAndNotAnIconACell() {
        Maze maze = Maze.builder(300, 300)
                .fill(new Position(2, 1), new Position(300, 300), Cell.door("a"))
                .set(1, 1, Cell.START)
                .set(1, 2, Cell.key("a"))
                .build();
        assertThat(Picture.of(maze).toSvg()).hasSizeLessThan(20_000).contains(">door<");
    }

    private static List<Position> randomWalk(Maze maze) {
        Oracle oracle = Oracle.of(maze);
        Random random = new Random(maze.rows());
        List<Position> walk = new ArrayList<>(List.of(maze.start()));
        List<Oracle.Walk> moves = oracle.moves(oracle.start());
        while (walk.size() < 60 && !moves.isEmpty()) {
            Oracle.Walk move = moves.get(random.nextInt(moves.size()));
            walk.addAll(move.cells());
            moves = oracle.moves(move.to());
        }
        return walk;
    }

    /** Returns the cell entered at each index at which a walker moves. */
    private static Map<Integer, Position> withoutHandOvers(Maze maze, List<Position> walk) {
        Set<Position> occupied = new HashSet<>(maze.starts());
        Map<Integer, Position> moves = new HashMap<>();
        for (int i = 1; i < walk.size(); i++) {
            if (!occupied.contains(walk.get(i)) || walk.get(i).equals(walk.get(i - 1))) {
                occupied.remove(walk.get(i - 1));
                occupied.add(walk.get(i));
                moves.put(i, walk.get(i));
            }
        }
        return moves;
    }

    /** Returns the colour and the text of each icon whose title matches. */
    private static List<String> looks(Maze maze, String titles) {
        return elements(parse(Picture.of(maze).toSvg()), "title").stream()
                .filter(title -> title.getTextContent().matches(titles))
                .map(title -> {
                    Element icon = (Element) title.getParentNode();
                    Element shape =
                            (Element) icon.getElementsByTagName("text").item(0).getPreviousSibling();
                    return shape.getAttribute("fill")
                            + icon.getTextContent()
                                    .substring(title.getTextContent().length());
                })
                .toList();
    }

    private static List<Element> stretches(Document svg) {
        return elements(svg, "path").stream()
                .filter(path -> path.hasAttribute("data-from"))
                .toList();
    }

    /** Returns where the pen is after each step that is drawn. */
    private static Map<Integer, Point> points(Document svg) {
        Map<Integer, Point> points = new HashMap<>();
        for (Element path : stretches(svg)) {
            String[] steps = path.getAttribute("d").split(" ", -1);
            Point pen = follow(new Point(0, 0), steps[0]);
            for (int i = 1; i < steps.length; i++) {
                pen = follow(pen, steps[i]);
                assertThat(points.put(Integer.parseInt(path.getAttribute("data-from")) + i, pen))
                        .isNull();
            }
        }
        return points;
    }

    private static Point follow(Point from, String commands) {
        Point pen = from;
        for (Matcher command = COMMAND.matcher(commands); command.find(); ) {
            int first = Integer.parseInt(command.group(2));
            pen = switch (command.group(1)) {
                case "h" -> new Point(pen.x() + first, pen.y());
                case "v" -> new Point(pen.x(), pen.y() + first);
                default -> new Point(pen.x() + first, pen.y() + Integer.parseInt(command.group(3)));
            };
        }
        return pen;
    }

    private static Drawing.RouteLayers layers(Maze maze, List<Position> route) {
        return new Drawing(maze, 400).route(new Timeline(maze, route));
    }

    private static Maze row(Cell... cells) {
        MazeBuilder builder = Maze.builder(1, cells.length);
        for (int i = 0; i < cells.length; i++) {
            builder.set(1, i + 1, cells[i]);
        }
        return builder.build();
    }

    private static List<Position> along(int... columns) {
        return IntStream.of(columns).mapToObj(column -> new Position(1, column)).toList();
    }

    private static List<String> texts(Picture picture) {
        return elements(parse(picture.toSvg()), "text").stream()
                .map(Element::getTextContent)
                .toList();
    }

    private static List<Element> elements(Document document, String tag) {
        NodeList nodes = document.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static Document parse(String xml) {
        try {
            return DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(xml)));
        } catch (ParserConfigurationException | SAXException | IOException e) {
            throw new AssertionError("not well-formed: " + xml, e);
        }
    }
}
