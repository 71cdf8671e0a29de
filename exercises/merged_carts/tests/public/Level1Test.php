<?php

declare(strict_types=1);

use PHPUnit\Framework\TestCase;

final class Level1Test extends TestCase
{
    public function testWorkedExample(): void
    {
        $carts = new Carts();
        $this->assertSame(7, $carts->add('a', 'tea', 7));
        $this->assertSame(6, $carts->add('b', 'tea', 6));
        $this->assertSame(1, $carts->add('b', 'jam', 1));
        $this->assertSame(true, $carts->merge('a', 'b'));
        $this->assertSame(2, $carts->add('b', 'jam', 1));
        $this->assertSame(['tea(10)', 'jam(2)'], $carts->contents('a'));
        $this->assertSame(false, $carts->merge('b', 'a'));
    }

    public function testAnUnknownCartIsEmpty(): void
    {
        $carts = new Carts();
        $this->assertSame([], $carts->contents('a'));
    }

    public function testUnitsAddUp(): void
    {
        $carts = new Carts();
        $carts->add('a', 'tea', 2);
        $this->assertSame(5, $carts->add('a', 'tea', 3));
    }

    public function testAnUnknownCartCannotBeMerged(): void
    {
        $carts = new Carts();
        $carts->add('a', 'tea', 1);
        $this->assertSame(false, $carts->merge('a', 'b'));
    }
}
