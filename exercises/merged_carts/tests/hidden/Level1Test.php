<?php

declare(strict_types=1);

use PHPUnit\Framework\TestCase;

final class Level1Test extends TestCase
{
    public function testAddingStopsAtTen(): void
    {
        $carts = new Carts();
        $this->assertSame(10, $carts->add('a', 'tea', 25));
        $this->assertSame(10, $carts->add('a', 'tea', 1));
        $this->assertSame(10, $carts->add('a', 'jam', 10));
    }

    public function testMergingAddsSharedItemsAndStopsAtTen(): void
    {
        $carts = new Carts();
        $carts->add('a', 'tea', 2);
        $carts->add('a', 'jam', 9);
        $carts->add('b', 'tea', 3);
        $carts->add('b', 'jam', 9);
        $this->assertSame(true, $carts->merge('a', 'b'));
        $this->assertSame(['jam(10)', 'tea(5)'], $carts->contents('b'));
    }

    public function testAnIdSurvivesAChainOfMerges(): void
    {
        $carts = new Carts();
        $carts->add('a', 'tea', 1);
        $carts->add('b', 'tea', 1);
        $carts->add('c', 'tea', 1);
        $this->assertSame(true, $carts->merge('b', 'a'));
        $this->assertSame(true, $carts->merge('c', 'b'));
        $this->assertSame(4, $carts->add('a', 'tea', 1));
        $this->assertSame(['tea(4)'], $carts->contents('c'));
        $this->assertSame(false, $carts->merge('a', 'c'));
    }

    public function testOldIdsCanBeMergedOnBothSides(): void
    {
        $carts = new Carts();
        $carts->add('a', 'tea', 1);
        $carts->add('b', 'tea', 1);
        $carts->add('c', 'jam', 1);
        $carts->add('d', 'jam', 2);
        $carts->merge('a', 'b');
        $carts->merge('c', 'd');
        $this->assertSame(true, $carts->merge('b', 'd'));
        $this->assertSame(['jam(3)', 'tea(2)'], $carts->contents('a'));
        $this->assertSame(['jam(3)', 'tea(2)'], $carts->contents('c'));
    }

    public function testACartDoesNotMergeWithItself(): void
    {
        $carts = new Carts();
        $carts->add('a', 'tea', 2);
        $this->assertSame(false, $carts->merge('a', 'a'));
        $this->assertSame(['tea(2)'], $carts->contents('a'));
    }

    public function testRefusedCallsCreateNoCart(): void
    {
        $carts = new Carts();
        $carts->add('a', 'tea', 1);
        $this->assertSame(null, $carts->add('b', 'tea', 0));
        $this->assertSame(null, $carts->add('b', 'tea', -1));
        $this->assertSame([], $carts->contents('b'));
        $this->assertSame(false, $carts->merge('b', 'a'));
        $this->assertSame(false, $carts->merge('a', 'b'));
    }

    public function testTiesGoByName(): void
    {
        $carts = new Carts();
        $carts->add('a', 'tea', 2);
        $carts->add('a', 'jam', 2);
        $carts->add('a', 'oil', 10);
        $this->assertSame(['oil(10)', 'jam(2)', 'tea(2)'], $carts->contents('a'));
    }
}
