package twentyone.discord.view;

import com.google.common.base.Splitter;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/**
 * Draws the images of the {@link Tiles} into the resources. The digits are strokes of our own, so that no font is needed.
 * CONTRIBUTING.md says how to run it.
 */
public final class TileDrawing {
    private static final Path FOLDER = Path.of("src/main/resources/twentyone/discord/view/tiles");
    private static final int SIZE = 128;
    private static final Color INK = new Color(0x1e2026);
    private static final Color GOLD = new Color(0xffc933);
    private static final Color BLUE = new Color(0x2f6fe4);
    private static final Color RED = new Color(0xd83a44);

    /** Each digit in a box of 24 by 40: a point to start from, and then lines with one point and curves with three. */
    private static final List<String> DIGITS = List.of(
            "12 0, 4 0 0 7 0 20, 0 33 4 40 12 40, 20 40 24 33 24 20, 24 7 20 0 12 0",
            "0 8, 11 0, 11 40",
            "1 9, 2 3 6 0 12 0, 19 0 23 4 23 10, 23 20 8 28 1 40, 24 40",
            "2 6, 4 2 7 0 12 0, 18 0 22 4 22 9, 22 15 17 19 10 19, 18 19 24 22 24 29, 24 36 19 40 12 40, 6 40 2 37 0 33",
            "19 40, 19 0, 0 29, 25 29",
            "21 0, 4 0, 2 18, 5 16 8 15 12 15, 19 15 24 20 24 27, 24 35 19 40 11 40, 6 40 2 38 0 34",
            "21 3, 19 1 16 0 13 0, 4 0 0 9 0 24, 0 35 5 40 12 40, 19 40 24 35 24 28, 24 21 19 16 12 16, 6 16 1 21 0 27",
            "0 0, 24 0, 8 40",
            "12 18, 6 18 2 14 2 9, 2 4 6 0 12 0, 18 0 22 4 22 9, 22 14 18 18 12 18, 5 18 0 22 0 29, 0 36 5 40 12 40, 19 40 24 36 24 29, 24 22 19 18 12 18",
            "3 37, 5 39 8 40 11 40, 20 40 24 31 24 16, 24 5 19 0 12 0, 5 0 0 5 0 12, 0 19 5 24 12 24, 18 24 23 19 24 13");

    private TileDrawing() {}

    public static void main(String[] args) throws IOException {
        Files.createDirectories(FOLDER);
        for (String name : Tiles.NAMES) {
            List<String> parts = Splitter.on('_').splitToList(name);
            BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            draw(pen, parts.get(1), parts.get(2));
            ImageIO.write(image, "png", FOLDER.resolve(name + ".png").toFile());
        }
    }

    /** Numbers that are still open are light, and those that were said are dark, so colour is never the only sign. */
    private static void draw(Graphics2D pen, String kind, String face) {
        Shape card = new RoundRectangle2D.Double(7, 7, 114, 114, 36, 36);
        switch (kind) {
            case "open" -> paint(pen, card, new Color(0xeceef2), new Color(0xa9afba), 4);
            case "star" -> paint(pen, card, GOLD, new Color(0xc98f00), 4);
            case "target", "trap" ->
                paint(pen, new RoundRectangle2D.Double(9, 9, 110, 110, 34, 34), INK, new Color(0xff5560), 9);
            case "round" -> paint(pen, new Ellipse2D.Double(6, 6, 116, 116), BLUE, BLUE, 4);
            default -> paint(pen, new RoundRectangle2D.Double(10, 10, 108, 108, 4, 4), RED, RED, 4);
        }
        if (face.equals("star")) {
            paint(pen, star(64, 67, 42), GOLD, GOLD, 5);
        } else if (face.equals("trap")) {
            stroke(pen, path("72 52, 80 42, 84 36 88 36 92 38"), Color.WHITE, 8);
            paint(pen, new Ellipse2D.Double(28, 42, 58, 58), INK, Color.WHITE, 7);
        } else if (kind.equals("star")) {
            paint(pen, star(101, 27, 25), Color.WHITE, new Color(0x8a5f00), 4);
            number(pen, face, 60, 76, INK);
        } else {
            number(pen, face, 64, 64, kind.equals("open") ? INK : Color.WHITE);
        }
    }

    private static void paint(Graphics2D pen, Shape shape, Color inside, Color edge, int edgeWidth) {
        pen.setColor(inside);
        pen.fill(shape);
        stroke(pen, shape, edge, edgeWidth);
    }

    private static void stroke(Graphics2D pen, Shape shape, Color colour, int width) {
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(shape);
    }

    private static void number(Graphics2D pen, String number, int centreX, int centreY, Color colour) {
        Path2D all = new Path2D.Double();
        double left = 0;
        for (int i = 0; i < number.length(); i++) {
            Path2D digit = path(DIGITS.get(number.charAt(i) - '0'));
            all.append(digit.createTransformedShape(AffineTransform.getTranslateInstance(left, 0)), false);
            left += digit.getBounds2D().getWidth() + 14;
        }
        AffineTransform centred = AffineTransform.getTranslateInstance(centreX, centreY);
        centred.scale(1.15, 1.2);
        centred.translate(-all.getBounds2D().getCenterX(), -20);
        stroke(pen, all.createTransformedShape(centred), colour, 11);
    }

    private static Path2D path(String steps) {
        Path2D path = new Path2D.Double();
        for (String step : Splitter.on(", ").split(steps)) {
            int[] at = Splitter.on(' ')
                    .splitToStream(step)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (path.getCurrentPoint() == null) {
                path.moveTo(at[0], at[1]);
            } else if (at.length == 2) {
                path.lineTo(at[0], at[1]);
            } else {
                path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
            }
        }
        return path;
    }

    private static Shape star(double centreX, double centreY, double radius) {
        Path2D star = new Path2D.Double();
        star.moveTo(centreX, centreY - radius);
        for (int corner = 1; corner < 10; corner++) {
            double reach = corner % 2 == 0 ? radius : radius * 0.47;
            star.lineTo(
                    centreX + reach * Math.sin(corner * Math.PI / 5), centreY - reach * Math.cos(corner * Math.PI / 5));
        }
        star.closePath();
        return star;
    }
}
