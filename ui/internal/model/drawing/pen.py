import math
import turtle


class Pen:
  """Where a shape goes: its origin, its length, and its turn in degrees."""

  def __init__(self, x, y, size, angle):
    self.x, self.y, self.size, self.angle = x, y, size, angle

  def at(self, right, up, turn=0, scale=1):
    """The pen of a copy, as seen from this one."""
    cos = math.cos(math.radians(self.angle))
    sin = math.sin(math.radians(self.angle))
    x = self.x + self.size * (right*cos - up*sin)
    y = self.y + self.size * (right*sin + up*cos)
    return Pen(x, y, self.size * scale, self.angle + turn)


def polygon(p, corners):
  points = [p.at(right, up) for right, up in corners]
  turtle.penup()
  turtle.goto(points[-1].x, points[-1].y)
  turtle.pendown()
  turtle.begin_fill()
  for point in points:
    turtle.goto(point.x, point.y)
  turtle.end_fill()
